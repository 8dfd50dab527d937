import type { ColumnProfile } from '#shared/model/dataset.ts';
import type { Algorithm, Task, TreeSettings } from '#shared/model/settings.ts';

type Changes = Partial<TreeSettings>;

// One choice can make others meaningless. These hand such choices back to the engine.

export function changeAlgorithm(algorithm: Algorithm | undefined): Changes {
  return { algorithm, criterion: undefined, branching: undefined };
}

export function changeTask(task: Task | undefined): Changes {
  return { task, ...changeAlgorithm(undefined) };
}

export function changeTarget(
  settings: TreeSettings,
  target: Pick<ColumnProfile, 'name' | 'type'>,
): Changes {
  const features = settings.features?.filter((name) => name !== target.name);
  const methodStillFits = target.type === 'category' && settings.criterion !== 'squared-error';
  return {
    ...(methodStillFits ? { task: undefined } : changeTask(undefined)),
    target: target.name,
    features: features?.length ? features : undefined,
    // An alpha is in the units of the old target's impurity.
    ...(typeof settings.prune === 'number' && { prune: undefined }),
  };
}
