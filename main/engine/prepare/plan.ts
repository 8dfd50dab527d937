import type { Recipe, Task, TreeSettings } from '#shared/model/settings.ts';
import { InputError } from '#shared/problem.ts';
import type { Aim } from '../threshold/positive.ts';

export type SplitRules = Pick<Recipe, 'criterion' | 'branching' | 'minLeaf'>;

export interface GrowthRules
  extends SplitRules, Pick<Recipe, 'algorithm' | 'minSplit' | 'minGain' | 'classWeight'> {
  maxDepth: number;
  maxLeaves: number;
}

/** The settings with every default filled in. */
export interface Plan extends GrowthRules, Pick<Recipe, 'weight' | 'seed'> {
  prune: Exclude<Recipe['pruning'], 'alpha'> | number;
  /** Unset for regression. */
  aim?: Aim;
}

const PRESETS = {
  cart: { criterion: 'gini', branching: 'binary', minLeaf: 1, prune: 'cross-validated' },
  id3: { criterion: 'entropy', branching: 'multiway', minLeaf: 1, prune: 'none' },
  c45: { criterion: 'gain-ratio', branching: 'multiway', minLeaf: 2, prune: 'pessimistic' },
} as const;

export function makePlan(settings: TreeSettings, task: Task): Plan {
  const { algorithm = 'cart', prune = 'auto' } = settings;
  const preset = PRESETS[algorithm];
  const criterion =
    settings.criterion ?? (task === 'regression' ? 'squared-error' : preset.criterion);
  if ((criterion === 'squared-error') !== (task === 'regression')) {
    throw new InputError('criterion-mismatch', { criterion, task, column: settings.target });
  }
  if (task === 'regression' && (algorithm === 'c45' || settings.classWeight === 'balanced')) {
    throw new InputError('needs-classes', { column: settings.target });
  }
  return {
    algorithm,
    criterion,
    branching: settings.branching ?? preset.branching,
    minLeaf: settings.minLeaf ?? preset.minLeaf,
    minSplit: settings.minSplit ?? 2,
    minGain: settings.minGain ?? 0,
    maxLeaves: settings.maxLeaves ?? Infinity,
    classWeight: settings.classWeight ?? 'none',
    weight: settings.weight ?? null,
    maxDepth: settings.maxDepth ?? Infinity,
    prune: prune === 'auto' ? preset.prune : prune,
    seed: settings.seed ?? 0,
  };
}
