import {
  DEFAULT_BUDGET_SECONDS,
  DEFAULT_SEARCHED_LEAVES,
  MOST_SEARCHED_DEPTH,
  MOST_SEARCHED_LEAVES,
  type Objective,
} from '#shared/model/search.ts';
import type { Task, TreeSettings } from '#shared/model/settings.ts';
import { InputError } from '#shared/problem.ts';
import type { Shoot } from '../edit/refit.ts';

export interface SearchPlan {
  objective: Objective;
  budget: number;
  /** Unset: as many steps as the budget allows. */
  effort?: number;
  /** Whether it guards against overfitting. */
  isValidated: boolean;
  /** The locked splits, and those on the way to them. */
  stem?: Shoot;
}

/** What a search adds to a plan. Nothing for another algorithm. */
export function searchPlanOf(
  settings: TreeSettings,
  task: Task,
): { search: SearchPlan; maxLeaves: number } | undefined {
  const { algorithm, budget, effort, prune, minGain, maxDepth = Infinity } = settings;
  if (algorithm !== 'search') {
    if ((settings.objective ?? budget ?? effort) === undefined) return undefined;
    throw new InputError('needs-search', {});
  }
  const { objective = task === 'regression' ? 'squared-error' : 'macro-f1' } = settings;
  if ((objective === 'squared-error') !== (task === 'regression'))
    throw new InputError('objective-mismatch', { objective, task, column: settings.target });
  if (typeof prune === 'number' || prune === 'majority' || minGain)
    throw new InputError('search-sets-size', {});
  const { maxLeaves = maxDepth < Infinity ? 2 ** maxDepth : DEFAULT_SEARCHED_LEAVES } = settings;
  if (maxLeaves > MOST_SEARCHED_LEAVES) {
    const most = { leaves: MOST_SEARCHED_LEAVES, depth: MOST_SEARCHED_DEPTH };
    throw new InputError('search-too-large', most);
  }
  const isValidated = prune !== 'none';
  return {
    search: { objective, budget: budget ?? DEFAULT_BUDGET_SECONDS, effort, isValidated },
    maxLeaves,
  };
}
