import { z } from 'zod';
import { searchRecordSchema } from './search.ts';
import {
  ALGORITHMS,
  BRANCHINGS,
  CLASS_WEIGHTS,
  CRITERIA,
  type TreeSettings,
  treeSettingsSchema,
} from './settings.ts';
import { labelRuleSchema, thresholdSchema, factorsSchema } from './threshold.ts';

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
  /** What cross-validation was left to choose. */
  chosen: z.array(z.enum(CHOICES)).optional(),

  mergesLeaves: z.boolean().optional(),
  search: searchRecordSchema.optional(),
  /** Labels a searched tree's splits, and the leaves that an edit makes. A threshold or factors override it. */
  labelRule: labelRuleSchema.optional(),
  threshold: thresholdSchema.optional(),
  factors: factorsSchema.optional(),
  /** Settings that were the defaults when the tree was grown, and must be given to grow it again. */
  formerDefaults: treeSettingsSchema
    .pick({ criterion: true, classWeight: true, prune: true, mergeLeaves: true, threshold: true })
    .optional(),
  seed: z.int(),
});

export type Recipe = z.infer<typeof recipeSchema>;

/** Whether a node's weight can differ from its count of rows. */
export function isWeighted({ classWeight, weight }: Recipe): boolean {
  return weighsClasses(classWeight) || weight !== null;
}

export function weighsClasses(classWeight: TreeSettings['classWeight']): boolean {
  return classWeight === 'halfway' || classWeight === 'balanced';
}

/** The settings that grow this very tree again, with the same scores. */
export function settingsToRepeat(settings: TreeSettings, recipe: Recipe): TreeSettings {
  const effort = recipe.search && { budget: undefined, effort: recipe.search.effort };
  return { ...settings, ...recipe.formerDefaults, ...effort };
}

/** To go with a fixed alpha, which means something only under the choices that it came with. */
export function choicesOf(recipe: Recipe): Pick<Recipe, Choice> {
  return { criterion: recipe.criterion, classWeight: recipe.classWeight };
}
