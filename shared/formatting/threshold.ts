import type { Messages } from '../i18n/en/index.ts';
import { isWeighted } from '../model/recipe.ts';
import type { Model } from '../model/tree.ts';
import { formatPercent } from './numbers.ts';

/** Why a leaf may answer a class that few of its rows have. Null for a tree with no threshold. */
export function thresholdNote(text: Messages, { target, recipe }: Model): string | null {
  const { threshold } = recipe;
  if (!threshold || !target.labels) return null;
  const share = formatPercent(threshold.share, 1);
  return text.curves.leafRule(target.labels[threshold.positive], share, isWeighted(recipe));
}
