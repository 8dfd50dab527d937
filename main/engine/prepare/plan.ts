import { CHOICES, type Choice, type Recipe } from '#shared/model/recipe.ts';
import {
  allowsChoices,
  isSelfTuning,
  type Task,
  type TreeSettings,
} from '#shared/model/settings.ts';
import type { DecisionRule } from '#shared/model/threshold.ts';
import { InputError } from '#shared/problem.ts';
import { decisionOf } from '#shared/tree/threshold.ts';
import { searchPlanOf, type SearchPlan } from '../search/search-plan.ts';
import type { Aim } from '../threshold/positive.ts';

export type SplitRules = Pick<Recipe, 'criterion' | 'branching' | 'minLeaf'>;

export interface GrowthRules
  extends SplitRules, Pick<Recipe, 'algorithm' | 'minSplit' | 'minGain' | 'classWeight'> {
  maxDepth: number;
  maxLeaves: number;
}

/** The settings with every default filled in. */
export interface Plan extends GrowthRules, DecisionRule, Pick<Recipe, 'weight' | 'seed'> {
  prune: Exclude<Recipe['pruning'], 'alpha'> | number;
  /** Unset for regression. */
  aim?: Aim;
  /** What cross-validation may choose. Until it has, the plan holds the preset's, or the tree's own. */
  open: Choice[];
  /** Whether the size is chosen with no decision rule, and no regard for segments. */
  prunesByMajority: boolean;
  mergesLeaves: boolean;
  search?: SearchPlan;
}

/** Settings, and for a tree that has been grown already, what was chosen for it. */
export interface Brief extends TreeSettings {
  asGrown?: Pick<Recipe, 'criterion' | 'classWeight'> & DecisionRule;
}

const PRESETS = {
  cart: { criterion: 'gini', branching: 'binary', minLeaf: 1, prune: 'cross-validated' },
  id3: { criterion: 'entropy', branching: 'multiway', minLeaf: 1, prune: 'none' },
  c45: { criterion: 'gain-ratio', branching: 'multiway', minLeaf: 2, prune: 'pessimistic' },
  search: { criterion: 'gini', branching: 'binary', minLeaf: 1, prune: 'none' },
} as const;

export function makePlan(settings: Brief, task: Task): Plan {
  const { algorithm = 'cart', prune = 'auto' } = settings;
  const preset = PRESETS[algorithm];
  const criterion =
    settings.criterion ?? (task === 'regression' ? 'squared-error' : preset.criterion);
  if ((criterion === 'squared-error') !== (task === 'regression')) {
    throw new InputError('criterion-mismatch', { criterion, task, column: settings.target });
  }
  const { classWeight: asked = 'none' } = settings;
  const classWeight = asked === 'auto' ? 'none' : asked;
  if (task === 'regression' && (algorithm === 'c45' || asked !== 'none')) {
    throw new InputError('needs-classes', { column: settings.target });
  }
  const hasClasses = task === 'classification';
  const isTuned = hasClasses && isSelfTuning(settings);
  const mayChoose = hasClasses && allowsChoices(settings);
  const isOpen = {
    criterion: settings.criterion === undefined,
    // A search starts from trees of either kind.
    classWeight: asked === 'auto' || (algorithm === 'search' && !settings.classWeight),
  };
  return {
    algorithm,
    criterion,
    branching: settings.branching ?? preset.branching,
    minLeaf: settings.minLeaf ?? preset.minLeaf,
    minSplit: settings.minSplit ?? 2,
    minGain: settings.minGain ?? 0,
    maxLeaves: settings.maxLeaves ?? Infinity,
    classWeight,
    weight: settings.weight ?? null,
    maxDepth: settings.maxDepth ?? Infinity,
    prune: prune === 'auto' ? preset.prune : prune === 'majority' ? 'cross-validated' : prune,
    // Class weights already say how much each class matters.
    prunesByMajority: !hasClasses || prune === 'majority' || asked !== 'none',
    seed: settings.seed ?? 0,
    open: CHOICES.filter((choice) => mayChoose && isOpen[choice]),
    mergesLeaves: isTuned && settings.mergeLeaves === true,
    ...searchPlanOf(settings, task),
    ...settings.asGrown,
  };
}

export function recipeOf(plan: Plan, alpha: number | null): Recipe {
  const { prune, maxDepth, maxLeaves } = plan;
  return {
    algorithm: plan.algorithm,
    criterion: plan.criterion,
    branching: plan.branching,
    minLeaf: plan.minLeaf,
    minSplit: plan.minSplit,
    minGain: plan.minGain,
    classWeight: plan.classWeight,
    weight: plan.weight,
    seed: plan.seed,
    maxDepth: Number.isFinite(maxDepth) ? maxDepth : null,
    maxLeaves: Number.isFinite(maxLeaves) ? maxLeaves : null,
    pruning: typeof prune === 'number' ? 'alpha' : prune,
    alpha,
  };
}

/** Whether the decision rule is chosen together with the size. */
export function tunesRule({ prune, prunesByMajority }: Plan): boolean {
  return prune === 'cross-validated' && !prunesByMajority;
}

/** For scoring trees as they grow: those still hold the class weights that the rule stands for. */
export function whileGrowing(plan: Plan): Plan {
  return {
    ...plan,
    ...decisionOf(plan.classWeight === 'splits-only' ? {} : { ...plan, labelRule: undefined }),
  };
}
