import { Tally } from '../columns/tally.ts';

const MOST_OF_A_KIND = 2000;

/**
 * A column's tally in bounded memory. Cells of one kind bear alike on how the column is read, so
 * past a point a kind's further cells are counted under the last one that was kept.
 */
export class Witnesses {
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
