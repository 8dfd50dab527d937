import type { DecimalMark } from '#shared/model/reading.ts';
import { isNumber, parsePlainNumber, parseShortNumber } from '../cells/numbers.ts';
import type { Records } from '../delimited/records.ts';
import type { BuiltColumn, ColumnBuilder, ColumnRules } from './column-rules.ts';
import { GrowingArray } from './growing-array.ts';
import { areFew, findStrays, reportStrays } from './strays.ts';
import { Tally } from './tally.ts';

const MOST_WORDS = 10_000;

/**
 * A short cut for the commonest column: plain numbers, with at most a few words among them.
 * It keeps no text, so it gives up on anything else, and TextBuilder reads the column instead.
 */
export class NumberBuilder implements ColumnBuilder {
  readonly #rules: ColumnRules;
  readonly #decimal: DecimalMark;
  readonly #values = new GrowingArray<Float64Array>(Float64Array);
  readonly #words = new Tally();
  #valueRows = 0;

  constructor(rules: ColumnRules, decimal: DecimalMark) {
    this.#rules = rules;
    this.#decimal = decimal;
  }

  add({ rows, lines }: Records, position: number, expectedRows: number): void {
    const { missing } = this.#rules;
    const decimal = this.#decimal;
    const values = this.#values.extend(rows.length, expectedRows);
    for (let row = 0; row < rows.length; row++) {
      const value = parseShortNumber(rows[row][position], decimal);
      values[row] = Number.isNaN(value) ? this.#readOther(rows[row][position], lines[row]) : value;
    }
    this.#valueRows += rows.length;
    if (missing.hasValues) values.set(values.map((v) => (missing.matchesValue(v) ? NaN : v)));
  }

  #readOther(cell: string, line: number): number {
    const text = cell.trim();
    const value = text === '' ? NaN : parsePlainNumber(text, this.#decimal);
    if (Number.isNaN(value)) {
      this.#valueRows--;
      if (this.#words.texts.length < MOST_WORDS) this.#words.add(text, line);
    }
    return value;
  }

  finish(): BuiltColumn | null {
    const { name, missing } = this.#rules;
    const { texts } = this.#words;
    const strays = findStrays(this.#words, (code) => !missing.matchesInAnyCase(texts[code]));
    if (texts.length >= MOST_WORDS || texts.some(isNumber)) return null;
    if (!areFew(strays, this.#valueRows)) return null;
    return {
      column: { name, type: 'number', values: this.#values.filled() },
      warnings: reportStrays(strays, this.#valueRows, this.#rules, 'number'),
    };
  }
}
