import { packLevels } from '#main/engine/data/dictionary.ts';
import { LIMITS } from '#main/engine/data/limits.ts';
import { sharedArray } from '#main/engine/data/rows.ts';
import type { Warning } from '#shared/i18n/notices.ts';
import { InputError } from '#shared/problem.ts';
import type { Records } from '../delimited/records.ts';
import type { BuiltColumn, ColumnBuilder, ColumnRules } from './column-rules.ts';
import { GrowingArray } from './growing-array.ts';
import { interpretLevels } from './interpret-levels.ts';
import { interpretDates, interpretNumbers } from './interpret-values.ts';
import { Tally } from './tally.ts';

const VALUE_TYPES = [
  { type: 'number', interpret: interpretNumbers },
  { type: 'date', interpret: interpretDates },
] as const;

/** Keeps each distinct text once, and types the column only when it has seen them all. */
export class TextBuilder implements ColumnBuilder {
  readonly #rules: ColumnRules;
  readonly #tally = new Tally();
  readonly #codes = new GrowingArray<Int32Array>(Int32Array);

  constructor(rules: ColumnRules) {
    this.#rules = rules;
  }

  add({ rows, lines }: Records, position: number, expectedRows: number): void {
    const codes = this.#codes.extend(rows.length, expectedRows);
    for (let row = 0; row < rows.length; row++) {
      codes[row] = this.#tally.add(rows[row][position].trim(), lines[row]);
    }
    if (this.#tally.texts.length > LIMITS.distinctTexts) {
      throw new InputError('too-many-texts', {
        column: this.#rules.name,
        most: LIMITS.distinctTexts,
      });
    }
  }

  finish(): BuiltColumn {
    const { name, type: wanted } = this.#rules;
    const codes = this.#codes.filled();
    const doubts: Warning[] = [];
    for (const { type, interpret } of VALUE_TYPES) {
      if (wanted !== undefined && wanted !== type) continue;
      const { values, warnings } = interpret(this.#tally, this.#rules);
      if (values) return { column: { name, type, values: lookUp(codes, values) }, warnings };
      doubts.push(...warnings);
    }
    const { type, levels, recoding, warnings } = interpretLevels(this.#tally, this.#rules);
    for (let row = 0; row < codes.length; row++) codes[row] = recoding[codes[row]];
    return {
      column: { name, type, codes, levels: packLevels(levels) },
      warnings: [...doubts, ...warnings],
    };
  }
}

function lookUp(codes: Int32Array, valueOfCode: Float64Array): Float64Array {
  const values = sharedArray(Float64Array, codes.length);
  for (let row = 0; row < codes.length; row++) values[row] = valueOfCode[codes[row]];
  return values;
}
