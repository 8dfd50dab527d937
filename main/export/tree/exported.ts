import type { Messages } from '#shared/i18n/en/index.ts';
import { wordWarning, type Warning } from '#shared/i18n/notices.ts';
import type { Model } from '#shared/model/tree.ts';

export interface Exported {
  text: string;
  /** Where the form falls short of the tree. The text says so too. */
  warnings: Warning[];
}

/** Whether a row that lacks a value can go down several branches. */
export function sharesRows({ recipe, tree }: Model): boolean {
  return recipe.algorithm === 'c45' && tree.size > 1;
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
