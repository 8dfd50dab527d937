import type { DecimalMark } from '#shared/model/reading.ts';
import { isNumber, parsePlainNumber } from '../cells/numbers.ts';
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

  add(cell: string, line: number): void {
    const text = cell.trim();
    const value = text === '' ? NaN : parsePlainNumber(text, this.#decimal);
    if (!Number.isNaN(value)) this.#valueRows++;
    else if (this.#words.texts.length < MOST_WORDS) this.#words.add(text, line);
    this.#values.push(this.#rules.missing.matchesValue(value) ? NaN : value);
  }

  finish(): BuiltColumn | null {
    const { name, missing } = this.#rules;
    const { texts } = this.#words;
    const strays = findStrays(this.#words, (code) => !missing.matchesInAnyCase(texts[code]));
    if (texts.length >= MOST_WORDS || texts.some(isNumber)) return null;
    if (!areFew(strays, this.#valueRows)) return null;
    return {
      column: { name, type: 'number', values: this.#values.drain() },
      warnings: reportStrays(strays, this.#valueRows, this.#rules, 'number'),
    };
  }
}
