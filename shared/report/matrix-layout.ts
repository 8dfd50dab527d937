import type { ClassificationMetrics } from '../model/evaluation.ts';
import { sum } from '../tree/impurity.ts';

/** The most rows and columns that fit a page and can still be read. */
const MOST_MATRIX_SIDES = 30;

export const OUTCOMES = ['tp', 'fp', 'fn', 'tn'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What the cells show: rows, or their share of the matrix's row or column. */
export const MEASURES = ['counts', 'row', 'column'] as const;
export type Measure = (typeof MEASURES)[number];

export interface MatrixLayout {
  /** The labels' positions, in order. With `pooled` above 0, one more row and column follow them. */
  shown: number[];
  /** How many classes share the last row and column. */
  pooled: number;
  counts: number[][];
}

/** Keeps the largest classes and the chosen one, and pools the rest so that every row still counts. */
export function layOutMatrix(metrics: ClassificationMetrics, chosen?: number): MatrixLayout {
  const { classes, confusion } = metrics;
  const all = classes.map((_, position) => position);
  if (all.length <= MOST_MATRIX_SIDES) return { shown: all, pooled: 0, counts: confusion };

  const claim = (position: number): number =>
    position === chosen ? metrics.rows + 1 : classes[position].support;
  const shown = all
    .toSorted((a, b) => claim(b) - claim(a))
    .slice(0, MOST_MATRIX_SIDES - 1)
    .toSorted((a, b) => a - b);
  const sideOf = all.map((position) => {
    const side = shown.indexOf(position);
    return side < 0 ? shown.length : side;
  });
  const counts = Array.from({ length: MOST_MATRIX_SIDES }, () =>
    Array.from({ length: MOST_MATRIX_SIDES }, () => 0),
  );
  for (const actual of all) {
    for (const predicted of all) {
      counts[sideOf[actual]][sideOf[predicted]] += confusion[actual][predicted];
    }
  }
  return { shown, pooled: all.length - shown.length, counts };
}

/** Each cell's share of its column, or else of its row. Null where that holds no rows. */
export function sharesOf(counts: number[][], measure: Measure): (number | null)[][] {
  const totals = counts.map((row, side) =>
    sum(measure === 'column' ? counts.map((each) => each[side]) : row),
  );
  return counts.map((row, actual) =>
    row.map((rows, predicted) => {
      const total = totals[measure === 'column' ? predicted : actual];
      return total > 0 ? rows / total : null;
    }),
  );
}

/** What a cell counts as for the class on one side of the matrix. */
export function outcomeOf(actual: number, predicted: number, side: number): Outcome {
  if (actual === side) return predicted === side ? 'tp' : 'fn';
  return predicted === side ? 'fp' : 'tn';
}

export interface Mistake {
  actual: string;
  predicted: string;
  rows: number;
}

export function commonestMistakes(metrics: ClassificationMetrics, most: number): Mistake[] {
  const { labels, confusion } = metrics;
  const mistakes: Mistake[] = [];
  confusion.forEach((counts, actual) => {
    counts.forEach((rows, predicted) => {
      if (rows === 0 || actual === predicted) return;
      mistakes.push({ actual: labels[actual], predicted: labels[predicted], rows });
    });
  });
  return mistakes.toSorted((a, b) => b.rows - a.rows).slice(0, most);
}
