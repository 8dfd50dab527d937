import { z } from 'zod';
import { typedColumnSchema } from './reading.ts';
import { LONGEST_BUDGET_SECONDS, OBJECTIVES } from './search.ts';
import { filterSchema, targetStepSchema } from './steps.ts';
import { thresholdRuleSchema } from './threshold.ts';

export const TASKS = ['classification', 'regression'] as const;
export const ALGORITHMS = ['cart', 'id3', 'c45', 'search'] as const;
export const CLASS_CRITERIA = ['gini', 'entropy', 'gain-ratio'] as const;
export const CRITERIA = [...CLASS_CRITERIA, 'squared-error'] as const;
export const BRANCHINGS = ['binary', 'multiway'] as const;
/** `splits-only` chooses the splits under halfway weights, and then counts every node plainly. */
export const CLASS_WEIGHTS = ['none', 'splits-only', 'halfway', 'balanced'] as const;
export const CLASS_WEIGHT_OPTIONS = [...CLASS_WEIGHTS, 'auto'] as const;
export const MOST_FOLDS = 100;
export const LARGEST_SEED = 2 ** 31 - 1;

export type Task = (typeof TASKS)[number];
export type Algorithm = (typeof ALGORITHMS)[number];
export type Criterion = (typeof CRITERIA)[number];
export type Branching = (typeof BRANCHINGS)[number];

const validationSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('auto') }),
  z.strictObject({ kind: z.literal('none') }),
  z.strictObject({ kind: z.literal('folds'), folds: z.int().min(2).max(MOST_FOLDS) }),
  z.strictObject({
    kind: z.literal('holdout'),
    share: z.number().gt(0).lt(1),
    /** Set where the rows steer edits, which makes them validation rows. More may be sealed. */
    steering: z.strictObject({ testShare: z.number().min(0).lt(1) }).optional(),
  }),
]);

/** What the user asked for. Whatever is left unset, the engine chooses. */
export const treeSettingsSchema = z.strictObject({
  target: z.string(),
  targetStep: targetStepSchema.optional(),
  /** Only the rows that pass every filter grow and score the tree. */
  where: z.array(filterSchema).optional(),
  task: z.enum(TASKS).optional(),
  /** Unset: every column but identifiers and free text. */
  features: z.array(z.string()).optional(),
  ignore: z.array(z.string()).optional(),
  /** The columns whose type had been changed when the tree was first grown. Others are as imported. */
  retyped: z.array(typedColumnSchema).optional(),
  algorithm: z.enum(ALGORITHMS).optional(),
  criterion: z.enum(CRITERIA).optional(),
  branching: z.enum(BRANCHINGS).optional(),
  maxDepth: z.int().min(0).optional(),
  maxLeaves: z.int().min(1).optional(),
  minLeaf: z.int().min(1).optional(),
  minSplit: z.int().min(2).optional(),
  /** Bounds the node's share of all weight times its gain. */
  minGain: z.number().min(0).optional(),
  /** `halfway` weighs by the square roots of the balanced weights. `auto` tries `splits-only` too. */
  classWeight: z.enum(CLASS_WEIGHT_OPTIONS).optional(),
  /** A column of row weights. */
  weight: z.string().optional(),
  /** Categories that are split only between neighbours, each with its levels from low to high. */
  orders: z.array(z.strictObject({ column: z.string(), levels: z.array(z.string()) })).optional(),
  /** The levels of an unordered category that have fewer rows than this act as one. */
  poolBelow: z.int().min(2).optional(),
  /** A number is a cost-complexity alpha. `majority` sizes the tree as if leaves answered by majority. */
  prune: z.union([z.enum(['auto', 'majority', 'none']), z.number().min(0)]).optional(),
  /** Of sibling leaves with one answer, in CART pruned by cross-validation. */
  mergeLeaves: z.boolean().optional(),
  /** These three are for a search. The budget is in seconds, and gives way to an effort. */
  objective: z.enum(OBJECTIVES).optional(),
  budget: z.number().positive().max(LONGEST_BUDGET_SECONDS).optional(),
  effort: z.int().min(0).optional(),
  /** The class that curves and a threshold are about. Unset: the rarest. */
  positive: z.string().optional(),
  /** The decision rule. Unset: for macro F1 where the size is chosen too, and otherwise none. */
  threshold: thresholdRuleSchema.optional(),
  validation: validationSchema.optional(),
  /** Rows with the same value in this column are never on both sides of a fold or a hold-out. */
  group: z.string().optional(),
  /** The hold-out is of the latest rows by this column. */
  time: z.string().optional(),
  seed: z.int().min(0).max(LARGEST_SEED).optional(),
});

export type TreeSettings = z.infer<typeof treeSettingsSchema>;
export type LevelOrder = NonNullable<TreeSettings['orders']>[number];
export type Validation = z.infer<typeof validationSchema>;

/** CART, pruned by cross-validation. */
export function isSelfTuning({ algorithm = 'cart', prune = 'auto' }: TreeSettings): boolean {
  return algorithm === 'cart' && (prune === 'auto' || prune === 'majority');
}

/** Whether the engine chooses a criterion that these settings leave unset. */
export function allowsChoices(settings: TreeSettings): boolean {
  return isSelfTuning(settings) || settings.algorithm === 'search';
}

/** The same rows, columns and limits, grown greedily where they ask for a search. */
export function withoutSearch(settings: TreeSettings): TreeSettings {
  if (settings.algorithm !== 'search') return settings;
  const unset = { objective: undefined, budget: undefined, effort: undefined };
  return { ...settings, ...unset, algorithm: 'cart', prune: 'none' };
}

export function steeredBy(share: number, testShare: number): Validation {
  return { kind: 'holdout', share, steering: { testShare } };
}

export function testShareOf({ validation }: TreeSettings): number {
  return validation?.kind === 'holdout' ? (validation.steering?.testShare ?? 0) : 0;
}

/** The same for any two settings that differ only in their pruning and threshold. */
export function growthKey(settings: TreeSettings): string {
  return JSON.stringify({
    ...treeSettingsSchema.parse(settings),
    prune: undefined,
    mergeLeaves: undefined,
    threshold: undefined,
  });
}
