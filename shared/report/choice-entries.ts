import type { Messages } from '../i18n/en/index.ts';
import type { Model } from '../model/tree.ts';

export type Entry = [name: string, value: string];

/** What cross-validation chose, or what a search did. Empty for a textbook tree. */
export function choiceEntries({ choices: words, terms }: Messages, model: Model): Entry[] {
  const { recipe, target } = model;
  const { search } = recipe;
  const entries: Entry[] = [];
  if (recipe.chosen?.length) entries.push([words.title, words.chosen(recipe)]);
  if (recipe.mergesLeaves) entries.push([words.merging, words.merged]);
  if (!search) return entries;
  const positive = search.positive === undefined ? undefined : target.labels?.[search.positive];
  const found = words.found(terms.objective(search.objective, positive), search);
  return [
    ...entries,
    [words.search, isLabelledForScore(model) ? `${found} ${words.labelled}` : found],
    [words.effort, words.steps(search)],
  ];
}

/** Whether a search, and not the heaviest class or a threshold, decides the leaves' answers. */
export function isLabelledForScore({ recipe: { search, threshold } }: Model): boolean {
  return !threshold && (search?.objective === 'macro-f1' || search?.objective === 'f1');
}
