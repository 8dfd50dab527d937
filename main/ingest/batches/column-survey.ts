import type { Column } from '#main/engine/data/table.ts';
import type { DecimalMark } from '#shared/model/reading.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { parseDate } from '../cells/dates.ts';
import { parseNumber, parseShortNumber, unitOf } from '../cells/numbers.ts';
import type { Records } from '../cells/records.ts';
import { TextBuilder } from '../columns/builders.ts';
import { type ColumnRules, Tally } from '../columns/column-rules.ts';
import { interpretLevels } from '../columns/interpret-levels.ts';
import { columnDecimal, interpretDates, interpretNumbers } from '../columns/interpret-values.ts';

export interface SettledColumn {
  warnings: Warning[];
  read: (records: Records) => Column;
}

/** Sees every cell of a typed column, and then reads any batch of them as the whole would be read. */
export class ColumnSurvey {
  readonly #rules: ColumnRules;
  readonly #position: number;
  readonly #seen = new BoundedTally();

  constructor(rules: ColumnRules, position: number) {
    this.#rules = rules;
    this.#position = position;
  }

  add({ rows, lines }: Records): void {
    rows.forEach((cells, row) => {
      const text = cells[this.#position].trim();
      this.#seen.add(text, lines[row], kindOf(text, this.#rules));
    });
  }

  settle(): SettledColumn {
    const rules = this.#rules;
    const { tally } = this.#seen;
    const [first, second] = [this.#seen.count('first'), this.#seen.count('second')];
    if (rules.type === 'date') {
      const order = rules.dateOrder ?? (second.rows > first.rows ? 'mdy' : 'dmy');
      const read = this.#valueReader('date', (text) => parseDate(text, order));
      return { warnings: interpretDates(tally, rules).warnings, read };
    }
    if (rules.type === 'number') {
      // With thousands of values in each style, a bounded tally cannot tell which has more.
      const byRows = second.rows > first.rows ? ',' : '.';
      const decimal = rules.decimal ?? (first.isCut && second.isCut ? byRows : undefined);
      const mark = columnDecimal(tally.texts, { ...rules, decimal });
      const read = this.#valueReader('number', (text) => {
        const value = readNumber(text, mark);
        return rules.missing.matchesValue(value) ? NaN : value;
      });
      return { warnings: interpretNumbers(tally, { ...rules, decimal }).warnings, read };
    }
    const read = (records: Records): Column => {
      const builder = new TextBuilder(rules);
      builder.add(records, this.#position, records.rows.length);
      return builder.finish().column;
    };
    return { warnings: interpretLevels(tally, rules).warnings, read };
  }

  #valueReader(type: 'number' | 'date', parse: (text: string) => number): SettledColumn['read'] {
    const { name, missing } = this.#rules;
    return ({ rows }) => {
      const values = new Float64Array(rows.length);
      rows.forEach((cells, row) => {
        const text = cells[this.#position].trim();
        values[row] = missing.matches(text) ? NaN : parse(text);
      });
      return { name, type, values };
    };
  }
}

function readNumber(text: string, mark: DecimalMark): number {
  const value = parseShortNumber(text, mark);
  return Number.isNaN(value) ? parseNumber(text, mark) : value;
}

/** Which of the two decimal marks or date orders a cell allows, and what else it says. */
function kindOf(text: string, { type, missing }: ColumnRules): string {
  if (type !== 'number' && type !== 'date') return 'level';
  if (missing.matches(text)) return 'missing';
  const isDate = type === 'date';
  const first = isDate ? parseDate(text, 'dmy') : readNumber(text, '.');
  const second = isDate ? parseDate(text, 'mdy') : readNumber(text, ',');
  if (Number.isNaN(first) && Number.isNaN(second))
    return missing.matchesInAnyCase(text) ? 'missing' : 'stray';
  const unit = unitOf(text) ?? '';
  if (Number.isNaN(second)) return `first${unit}`;
  if (Number.isNaN(first)) return `second${unit}`;
  return (first === second ? 'same' : 'either') + unit;
}

const MOST_OF_A_KIND = 2000;

/**
 * A column's tally in bounded memory. Cells of one kind bear alike on how the column is read, so
 * past a point a kind's further cells are counted under the last one that was kept.
 */
class BoundedTally {
  readonly tally = new Tally();
  readonly #kinds = new Map<string, { distinct: number; rows: number; last: string }>();

  add(text: string, line: number, kindName: string): void {
    const kind = this.#kinds.get(kindName) ?? { distinct: 0, rows: 0, last: text };
    if (kind.rows++ === 0) this.#kinds.set(kindName, kind);
    const { texts } = this.tally;
    const known = texts.length;
    const code = this.tally.add(kind.distinct < MOST_OF_A_KIND ? text : kind.last, line);
    if (code < known) return;
    kind.distinct++;
    kind.last = texts[code];
  }

  /** Of the kinds whose names begin so. */
  count(prefix: string): { rows: number; isCut: boolean } {
    const kinds = [...this.#kinds].filter(([name]) => name.startsWith(prefix));
    return {
      rows: kinds.reduce((sum, [, { rows }]) => sum + rows, 0),
      isCut: kinds.some(([, { distinct }]) => distinct === MOST_OF_A_KIND),
    };
  }
}
