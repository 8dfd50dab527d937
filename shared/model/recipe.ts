import { z } from 'zod';
import { searchRecordSchema } from './search.ts';
import { ALGORITHMS, BRANCHINGS, CLASS_WEIGHTS, CRITERIA, type TreeSettings } from './settings.ts';
import { labelRuleSchema, thresholdSchema } from './threshold.ts';

/** What CART may choose by cross-validation, besides the size. */
export const CHOICES = ['criterion', 'classWeight'] as const;
const PRUNINGS = ['none', 'alpha', 'cross-validated', 'pessimistic'] as const;

export type Choice = (typeof CHOICES)[number];

/** How a tree was really grown, with every choice made. */
export const recipeSchema = z.object({
  algorithm: z.enum(ALGORITHMS),
  criterion: z.enum(CRITERIA),
  branching: z.enum(BRANCHINGS),
  maxDepth: z.int().nullable(),
  maxLeaves: z.int().nullable(),
  minLeaf: z.int(),
  minSplit: z.int(),
  minGain: z.number(),
  classWeight: z.enum(CLASS_WEIGHTS),
  weight: z.string().nullable(),
  pruning: z.enum(PRUNINGS),
  /** The cost-complexity alpha, given or chosen. */
  alpha: z.number().nullable(),
  /** What cross-validation was left to choose. Unset in a model of version 1, which chose neither. */
  chosen: z.array(z.enum(CHOICES)).optional(),
  /** Nobody asked for the class weights: a search chose them, or tuning did before the size was set. */
  keepsChosenWeights: z.boolean().optional(),
  mergesLeaves: z.boolean().optional(),
  search: searchRecordSchema.optional(),
  /** Labels a searched tree's splits, and the leaves that an edit makes. A threshold overrides it. */
  labelRule: labelRuleSchema.optional(),
  threshold: thresholdSchema.optional(),
  seed: z.int(),
});

export type Recipe = z.infer<typeof recipeSchema>;

/** Whether a node's weight can differ from its count of rows. */
export function isWeighted({ classWeight, weight }: Recipe): boolean {
  return classWeight !== 'none' || weight !== null;
}

/** The settings that grow this very tree again, with the same scores. */
export function settingsToRepeat(settings: TreeSettings, recipe: Recipe): TreeSettings {
  if (recipe.search) return { ...settings, budget: undefined, effort: recipe.search.effort };
  const isFirstVersion = recipe.pruning === 'cross-validated' && !recipe.chosen;
  return isFirstVersion ? { ...settings, ...choicesOf(recipe), mergeLeaves: false } : settings;
}

/** To go with a fixed alpha, which means something only under the choices that it came with. */
export function choicesOf(recipe: Recipe): Pick<Recipe, Choice> {
  return { criterion: recipe.criterion, classWeight: recipe.classWeight };
}
