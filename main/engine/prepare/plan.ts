import type {
  Algorithm,
  Branching,
  Criterion,
  Task,
  TreeSettings,
} from '#shared/model/settings.ts';
import { InputError } from '#shared/problem.ts';

export interface SplitRules {
  criterion: Criterion;
  branching: Branching;
  minLeaf: number;
}

export interface GrowthRules extends SplitRules {
  maxDepth: number;
}

/** The settings with every default filled in. */
export interface Plan extends GrowthRules {
  algorithm: Algorithm;
  prune: 'none' | 'cross-validated' | number;
  seed: number;
}

const PRESETS = {
  cart: { criterion: 'gini', branching: 'binary', prune: 'cross-validated' },
  id3: { criterion: 'entropy', branching: 'multiway', prune: 'none' },
} as const;

export function makePlan(settings: TreeSettings, task: Task): Plan {
  const { algorithm = 'cart', prune = 'auto' } = settings;
  const preset = PRESETS[algorithm];
  const criterion =
    settings.criterion ?? (task === 'regression' ? 'squared-error' : preset.criterion);
  if ((criterion === 'squared-error') !== (task === 'regression')) {
    throw new InputError('criterion-mismatch', { criterion, task, column: settings.target });
  }
  return {
    algorithm,
    criterion,
    branching: settings.branching ?? preset.branching,
    minLeaf: settings.minLeaf ?? 1,
    maxDepth: settings.maxDepth ?? Infinity,
    prune: prune === 'auto' ? preset.prune : prune,
    seed: settings.seed ?? 0,
  };
}
