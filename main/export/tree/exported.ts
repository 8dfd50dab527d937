import { MissingMarkers } from '#main/engine/data/missing-markers.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import { wordWarning, type Warning } from '#shared/i18n/notices.ts';
import { DEFAULT_MISSING } from '#shared/model/reading.ts';
import type { Model } from '#shared/model/tree.ts';

export interface Exported {
  text: string;
  /** Where the form falls short of the tree. The text says so too. */
  warnings: Warning[];
}

/** How the tree's training data was read, which exported code repeats. */
export interface CellRules {
  /** The texts that are missing among levels. */
  markers: string[];
  /** Those among numbers and dates, in any letter case. The usual markers can be nothing else there. */
  numericMarkers: string[];
  /** The numbers that are missing, however they are written. */
  missingNumbers: number[];
  keepCase: boolean;
}

export function cellRulesOf({ reading = {} }: Model): CellRules {
  const { texts, values } = new MissingMarkers(reading.missing ?? DEFAULT_MISSING);
  return {
    markers: texts,
    numericMarkers: [...new Set([...texts, ...DEFAULT_MISSING])],
    missingNumbers: values,
    keepCase: reading.keepCase ?? false,
  };
}

/** Whether a row that lacks a value can go down several branches. */
export function sharesRows({ tree }: Model): boolean {
  return tree.sharesMissing && tree.size > 1;
}

/** Of a form that is read by following one path. */
export function onePathWarnings(model: Model): Warning[] {
  return sharesRows(model) ? [{ code: 'drawn-shared-rows', params: {} }] : [];
}

export function warningLines(text: Messages, warnings: readonly Warning[]): string[] {
  return warnings.map((warning) => oneLine(wordWarning(text, warning)));
}

/** Users' text must not end a comment, start a line of its own or steer a terminal. */
export function oneLine(words: string): string {
  return words.replaceAll(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]/gu, ' ');
}
