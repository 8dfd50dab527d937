import { NONE, type Feature, type Model } from '#shared/model/tree.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { unpackLevels } from '../data/dictionary.ts';
import { matchLevels } from '../data/levels.ts';
import { findColumn, isNumeric, type Table } from '../data/table.ts';
import { unseenWarning, usedFeatures, type Matching } from './bind.ts';

const MOST_NAMES_KEPT = 100_000;

/** Counts, over the batches of a file, the rows with a level that the tree never saw. */
export class UnseenLevels {
  /** A row counts once, in however many columns it has one. */
  rows = 0;
  readonly #columns: { feature: Feature; rows: number; names: Set<string> }[];
  readonly #keepCase?: boolean;

  constructor(model: Model, { keepCase }: Matching) {
    this.#columns = usedFeatures(model).map((feature) => ({ feature, rows: 0, names: new Set() }));
    this.#keepCase = keepCase;
  }

  add(table: Table): void {
    const hasUnseen = new Uint8Array(table.rows);
    for (const count of this.#columns) {
      const column = findColumn(table, count.feature.name);
      if (isNumeric(column)) continue;
      const names = unpackLevels(column.levels);
      const known = matchLevels(count.feature.levels, names, this.#keepCase);
      column.codes.forEach((code, row) => {
        if (known[code] !== NONE) return;
        hasUnseen[row] = 1;
        count.rows++;
        if (count.names.size < MOST_NAMES_KEPT) count.names.add(names[code]);
      });
    }
    this.rows += hasUnseen.reduce((sum, flag) => sum + flag, 0);
  }

  warnings(): Warning[] {
    return this.#columns
      .filter(({ rows }) => rows > 0)
      .map(({ feature, rows, names }) => unseenWarning(feature.name, rows, [...names]));
  }
}
