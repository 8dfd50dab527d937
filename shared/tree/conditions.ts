import type { Candidate, Condition } from '../model/splits.ts';
import type { Feature, Model } from '../model/tree.ts';
import { childrenOf, tallyOf } from './nodes.ts';

export interface BranchRoute {
  position: number;
  threshold: number;
  levels: readonly number[] | undefined;
  takesMissing: boolean;
}

export function conditionFor(feature: Feature, route: BranchRoute): Condition {
  const { position, threshold, levels, takesMissing } = route;
  const column = { column: feature.name, type: feature.type };
  if (levels?.length === 0 || threshold === Infinity) {
    return { ...column, test: takesMissing ? 'missing' : 'present', orMissing: false };
  }
  if (levels) {
    const names = levels.map((code) => feature.levels[code]);
    return { ...column, test: 'in', levels: names, orMissing: takesMissing };
  }
  const test = position === 0 ? 'at-most' : 'above';
  return { ...column, test, threshold, orMissing: takesMissing };
}

/** The test that leads from its parent to a node other than the root. */
export function conditionOf({ tree, features }: Model, node: number): Condition {
  const parent = tree.parent[node];
  return conditionFor(features[tree.feature[parent]], {
    position: node - tree.firstChild[parent],
    threshold: tree.threshold[parent],
    levels: tree.levels.get(node),
    takesMissing: tree.takesMissing[node] === 1,
  });
}

/** The split that a node other than a leaf makes. */
export function splitOf(model: Model, node: number): Candidate {
  const { tree, features } = model;
  return {
    column: features[tree.feature[node]].name,
    branches: childrenOf(tree, node).map((child) => ({
      condition: conditionOf(model, child),
      tally: tallyOf(tree, child),
    })),
  };
}
