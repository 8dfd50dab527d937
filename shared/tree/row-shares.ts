import { isWeighted, type Recipe } from '../model/recipe.ts';
import type { Tally } from '../model/splits.ts';
import { ROOT, type Model } from '../model/tree.ts';
import { sum } from './impurity.ts';
import { tallyOf } from './nodes.ts';

/** The engine weighted the classes, and nobody asked for weights of any kind. */
export function hasAutomaticWeights(recipe: Recipe): boolean {
  const { classWeight, weight, chosen = [], keepsChosenWeights = false } = recipe;
  return (
    classWeight === 'halfway' &&
    weight === null &&
    (keepsChosenWeights || chosen.includes('classWeight'))
  );
}

/** For a tree that was grown under the class weights of another, which is no request for them. */
export function inheritWeights<Subject extends { model: Model }>(
  subject: Subject,
  from: Recipe,
): Subject {
  const { model } = subject;
  if (!hasAutomaticWeights(from) || model.recipe.classWeight !== from.classWeight) return subject;
  return { ...subject, model: { ...model, recipe: { ...model.recipe, keepsChosenWeights: true } } };
}

/** Whether the shares on cards and in rules are of weight. They are only if weights were asked for. */
export function showsWeights(recipe: Recipe): boolean {
  return isWeighted(recipe) && !hasAutomaticWeights(recipe);
}

/** A tally of the tree's training rows as cards and rules show it: automatic weights are undone. */
export function shownTally({ tree, recipe }: Pick<Model, 'tree' | 'recipe'>, tally: Tally): Tally {
  if (!hasAutomaticWeights(recipe)) return tally;
  // At the root, a class weighs in proportion to the square root of its rows.
  const root = tallyOf(tree, ROOT);
  const scale = root.rows / sum(root.classes.map((total) => total ** 2));
  const classes = tally.classes.map((total, label) =>
    Math.round(total * root.classes[label] * scale),
  );
  return { ...tally, classes, weight: tally.rows };
}

export function shownTallyOf(model: Pick<Model, 'tree' | 'recipe'>, node: number): Tally {
  return shownTally(model, tallyOf(model.tree, node));
}
