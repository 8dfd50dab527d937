import type { Messages } from '../i18n/en/index.ts';
import type { Model } from '../model/tree.ts';
import { ruleText } from '../wording/decision.ts';

export type Entry = [name: string, value: string];

/** What cross-validation chose or a search did, and the decision rule. Empty for a textbook tree. */
export function choiceEntries(text: Messages, model: Model): Entry[] {
  const { choices: words, terms, decision, settings } = text;
  const { recipe, target } = model;
  const { search } = recipe;
  const entries: Entry[] = [];
  if (recipe.chosen?.length) entries.push([words.title, words.chosen(recipe)]);
  if (recipe.mergesLeaves) entries.push([words.merging, words.merged]);
  if (recipe.classWeight === 'splits-only')
    entries.push([settings.classWeight, decision.splitsByWeight]);
  const rule = ruleText(text, model);
  if (rule) entries.push([decision.title, rule]);
  if (!search) return entries;
  const positive = search.positive === undefined ? undefined : target.labels?.[search.positive];
  const found = words.found(terms.objective(search.objective, positive), search);
  return [...entries, [words.search, found], [words.effort, words.steps(search)]];
}
