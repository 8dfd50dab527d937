import type { ColumnProfile } from '#shared/model/dataset.ts';
import type { Algorithm, Task, TreeSettings } from '#shared/model/settings.ts';
import type { TargetStep } from '#shared/model/steps.ts';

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
    targetStep: undefined,
    ...withoutAlpha(settings),
  };
}

export function changeStep(settings: TreeSettings, targetStep: TargetStep | undefined): Changes {
  const staysClasses =
    targetStep !== undefined &&
    settings.task !== 'regression' &&
    settings.criterion !== 'squared-error';
  const mayChangeTask = !staysClasses && (targetStep ?? settings.targetStep)?.kind === 'cut';
  return { targetStep, ...(mayChangeTask && changeTask(undefined)), ...withoutAlpha(settings) };
}

/** Merges classes of the tree as it stands, some of which may be earlier merges. */
export function withMerged(
  step: TargetStep | undefined,
  name: string,
  classes: string[],
): TargetStep {
  const groups = step?.kind === 'merge' ? step.groups : [];
  const labels = classes.flatMap(
    (label) => groups.find((group) => group.name === label)?.labels ?? label,
  );
  const untouched = groups.filter((group) => !classes.includes(group.name));
  const namesake = untouched.find((group) => group.name === name);
  const merged = { name, labels: [...(namesake?.labels ?? []), ...labels] };
  return { kind: 'merge', groups: [...untouched.filter((group) => group !== namesake), merged] };
}

/** An alpha is in the units of the old target's impurity. */
function withoutAlpha({ prune }: TreeSettings): Changes {
  return typeof prune === 'number' ? { prune: undefined } : {};
}
