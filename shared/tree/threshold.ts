import type { Recipe } from '../model/recipe.ts';
import type { Threshold } from '../model/threshold.ts';
import type { Model, Tree } from '../model/tree.ts';
import { sum } from './impurity.ts';
import { heaviest, tallyOf } from './nodes.ts';

/** A share that rounding has left a hair under the threshold still reaches it. */
export function reaches(share: number, threshold: number): boolean {
  return share >= threshold - 1e-12 * Math.abs(threshold);
}

/** How a node's answer follows from its classes. With neither, it is the heaviest. */
export type Labelling = Pick<Recipe, 'threshold' | 'labelRule'>;

/** The class that these weights answer with. */
export function decide(weights: ArrayLike<number>, { threshold, labelRule }: Labelling): number {
  if (!threshold && labelRule) {
    const { gains, costs } = labelRule;
    const total = sum(Array.from(weights));
    return heaviest(gains.map((gain, label) => gain * weights[label] - costs[label] * total));
  }
  if (!threshold) return heaviest(weights);
  const { positive, share } = threshold;
  const others = Array.from(weights);
  if (reaches(others[positive] / sum(others), share)) return positive;
  others[positive] = -1;
  return heaviest(others);
}

/** Makes every node answer by the threshold, or as it would without one. */
export function withThreshold<Subject extends Pick<Model, 'tree' | 'recipe'>>(
  subject: Subject,
  threshold: Threshold | undefined,
): Subject {
  if (!threshold && !subject.recipe.threshold) return subject;
  const recipe = { ...subject.recipe, threshold };
  return { ...subject, tree: relabelled(subject.tree, recipe), recipe };
}

/** For a tree that was grown with its nodes answering their heaviest classes. */
export function labelled(tree: Tree, labelling: Labelling): Tree {
  return labelling.threshold || labelling.labelRule ? relabelled(tree, labelling) : tree;
}

function relabelled(tree: Tree, labelling: Labelling): Tree {
  const prediction = tree.prediction.map((_, node) =>
    decide(tallyOf(tree, node).classes, labelling),
  );
  return { ...tree, prediction };
}
