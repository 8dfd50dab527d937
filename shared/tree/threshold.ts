import type { Threshold } from '../model/threshold.ts';
import type { Model } from '../model/tree.ts';
import { sum } from './impurity.ts';
import { heaviest, tallyOf } from './nodes.ts';

/** A share that rounding has left a hair under the threshold still reaches it. */
export function reaches(share: number, threshold: number): boolean {
  return share >= threshold - 1e-12 * Math.abs(threshold);
}

/** The class that these weights answer with. */
export function decide(weights: ArrayLike<number>, threshold: Threshold | undefined): number {
  if (!threshold) return heaviest(weights);
  const { positive, share } = threshold;
  const others = Array.from(weights);
  if (reaches(others[positive] / sum(others), share)) return positive;
  others[positive] = -1;
  return heaviest(others);
}

/** Makes every node answer by the threshold, or by its heaviest class where there is none. */
export function withThreshold<Subject extends Pick<Model, 'tree' | 'recipe'>>(
  subject: Subject,
  threshold: Threshold | undefined,
): Subject {
  const { tree, recipe } = subject;
  if (!threshold && !recipe.threshold) return subject;
  const prediction = tree.prediction.slice();
  for (let node = 0; node < tree.size; node++)
    prediction[node] = decide(tallyOf(tree, node).classes, threshold);
  return { ...subject, tree: { ...tree, prediction }, recipe: { ...recipe, threshold } };
}
