import type { Context } from './context.ts';

/** “titanic”, then “titanic (2)”. */
export function unusedDatasetName({ workspace }: Context, wanted: string): string {
  return firstUnused(workspace.datasets.list(), wanted, (copy) => `${wanted} (${copy})`);
}

/** “price”, then “price 2”. */
export function unusedTreeName({ workspace }: Context, datasetId: number, target: string): string {
  return firstUnused(workspace.trees.list(datasetId), target, (copy) => `${target} ${copy}`);
}

function firstUnused(
  named: readonly { name: string }[],
  wanted: string,
  numbered: (copy: number) => string,
): string {
  const taken = new Set(named.map(({ name }) => name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = numbered(copy);
  return name;
}
