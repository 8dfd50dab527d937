import type { Importance, ScoreDrop } from '#shared/model/importance.ts';
import { NONE, type Tree } from '#shared/model/tree.ts';
import type { Basis } from '../explore/basis.ts';
import { crewFor, type Task } from '../parallel/crew.ts';
import type { Workers } from '../score/fit-folds.ts';
import { shuffledPositions } from '../score/random.ts';
import { meanAndSpread } from '../score/spread.ts';
import { cellsAt, gatherUnseen, scoreUnseen, type UnseenRows } from './unseen-rows.ts';

const REPEATS = 5;

interface Shuffles {
  unseen: UnseenRows;
  score: number;
  /** For each repeat, the row that each row takes its cell from. */
  orders: Uint32Array[];
}

export const shuffleTask: Task<Shuffles, number, ScoreDrop> = {
  name: 'shuffle',
  start:
    ({ unseen, score, orders }) =>
    (feature) =>
      meanAndSpread(
        orders.map((order) => {
          const cells = unseen.cells.with(feature, cellsAt(unseen.cells[feature], order));
          return score - (scoreUnseen({ ...unseen, cells }) ?? score);
        }),
      ),
};

/** By feature: how far the score on unseen rows falls when its cells are shuffled among them. */
export async function permutationDrops(
  basis: Basis,
  trees: readonly Tree[],
  workers: Workers,
): Promise<Pick<Importance, 'shuffling'> & { drops?: ScoreDrop[] }> {
  const { on, folds } = basis.scheme;
  if (folds.length === 0) return { shuffling: { absent: 'no-unseen-rows' } };
  const used = [...new Set(trees.flatMap(({ feature }) => [...new Set(feature)]))].filter(
    (feature) => feature !== NONE,
  );
  const unseen = gatherUnseen(basis, trees, used);
  const rows = unseen.actual.length;
  const score = scoreUnseen(unseen);
  if (score === null || rows < 2) return { shuffling: { absent: 'no-score' } };

  const orders = Array.from({ length: REPEATS }, (_, repeat) =>
    shuffledPositions(rows, basis.plan.seed + 1 + repeat),
  );
  const measured = await crewFor(workers.crew, rows * used.length).map(
    shuffleTask,
    { unseen, score, orders },
    used,
    (fraction) => workers.onProgress({ phase: 'scoring', fraction }),
  );
  const drops = basis.features.map(() => ({ mean: 0, spread: 0 }));
  used.forEach((feature, at) => (drops[feature] = measured[at]));
  return { shuffling: { on, rows, repeats: REPEATS, score }, drops };
}
