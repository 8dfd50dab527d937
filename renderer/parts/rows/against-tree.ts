import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { Against } from './target-profile.tsx';

/** Profiles columns against a tree's target, with its classes in its colours. */
export function againstTree({ settings: { target }, model }: GrownTree): Against {
  const { labels, step } = model.target;
  return {
    request: { target, task: labels ? 'classification' : 'regression', targetStep: step },
    labels,
  };
}
