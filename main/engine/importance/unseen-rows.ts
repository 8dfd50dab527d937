import type { Tree } from '#shared/model/tree.ts';
import type { Basis } from '../explore/basis.ts';
import { Router } from '../predict/router.ts';
import type { Cells } from '../predict/routes.ts';
import type { Plan } from '../prepare/plan.ts';
import { macroScores } from '../score/classification.ts';
import { shuffledPositions } from '../score/random.ts';
import { regressionMetrics } from '../score/regression.ts';
import { allRows, gather } from '../table/rows.ts';
import { sharedArray } from '../table/shared-array.ts';

/** More rows than this would move no column's figure by much. */
const MOST_ROWS = 50_000;

/** The unseen rows as a small table of their own, fold after fold. */
export interface UnseenRows {
  /** Empty for a feature that no tree splits on. */
  cells: Cells[];
  /** Amounts, or positions in the labels. */
  actual: Float64Array;
  classCount: number;
  plan: Plan;
  /** Each tree, and its rows of this table. */
  parts: { tree: Tree; rows: Uint32Array }[];
}

/** `trees` holds a tree for each of the scheme's folds. */
export function gatherUnseen(
  { data, plan, scheme: { folds } }: Basis,
  trees: readonly Tree[],
  used: readonly number[],
): UnseenRows {
  const picked = folds.map(({ scored }) => sample(scored, MOST_ROWS / folds.length, plan.seed));
  const rows = Uint32Array.from(picked.flatMap((each) => Array.from(each)));
  const positions = allRows(rows.length);
  let end = 0;
  const parts = picked.map(({ length }, fold) => ({
    tree: trees[fold],
    rows: positions.slice(end, (end += length)),
  }));
  const isUsed = new Set(used);
  const cells = data.inputs.map((input, feature) =>
    cellsAt(input, isUsed.has(feature) ? rows : new Uint32Array()),
  );
  const truth = data.classCount > 0 ? data.labels : data.targets;
  const actual = Float64Array.from(rows, (row) => truth[row]);
  return { cells, actual, classCount: data.classCount, plan, parts };
}

export function cellsAt(cells: Cells, rows: Uint32Array): Cells {
  if ('values' in cells)
    return { values: gather(cells.values, rows, sharedArray(Float64Array, rows.length)) };
  const codes = gather(cells.codes, rows, sharedArray(Int32Array, rows.length));
  return { codes, missingCode: cells.missingCode };
}

/** Macro F1 or R², with each row predicted by the tree that never saw it. */
export function scoreUnseen({ cells, actual, classCount, plan, parts }: UnseenRows): number | null {
  const predicted = new Float64Array(actual.length);
  for (const { tree, rows } of parts)
    predicted.set(new Router(tree, cells, plan).predict(rows), rows[0]);
  if (classCount === 0) return regressionMetrics(actual, predicted, allRows(actual.length)).r2;
  const outcomes = Array.from({ length: classCount }, () => ({ tp: 0, fp: 0, fn: 0 }));
  for (let at = 0; at < actual.length; at++) {
    if (predicted[at] === actual[at]) outcomes[actual[at]].tp++;
    else {
      outcomes[actual[at]].fn++;
      outcomes[predicted[at]].fp++;
    }
  }
  return macroScores(outcomes).f1;
}

function sample(rows: Uint32Array, most: number, seed: number): Uint32Array {
  if (rows.length <= most) return rows;
  return shuffledPositions(rows.length, seed)
    .slice(0, most)
    .map((at) => rows[at])
    .toSorted();
}
