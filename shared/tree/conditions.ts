import type { Candidate, Condition } from '../model/splits.ts';
import { ROOT, type Feature, type Model, type Tree } from '../model/tree.ts';
import { childrenOf, tallyOf } from './nodes.ts';

export interface BranchRoute {
  position: number;
  threshold: number;
  levels: readonly number[] | undefined;
  levelRows?: number[];
  takesMissing: boolean;
}

export function conditionFor(feature: Feature, route: BranchRoute): Condition {
  const { position, threshold, levels, levelRows, takesMissing } = route;
  const column = { column: feature.name, type: feature.type };
  if (levels?.length === 0 || threshold === Infinity) {
    return { ...column, test: takesMissing ? 'missing' : 'present', orMissing: false };
  }
  if (levels) {
    const names = levels.map((code) => feature.levels[code]);
    const counted = levelRows && levels.length > 1 && { levelRows };
    return { ...column, test: 'in', levels: names, ...counted, orMissing: takesMissing };
  }
  const test = position === 0 ? 'at-most' : 'above';
  return { ...column, test, threshold, orMissing: takesMissing };
}

/** The test that leads from its parent to a node other than the root. */
export function conditionOf({ tree, features }: Model, node: number): Condition {
  const parent = tree.parent[node];
  const levels = levelsThatReach(tree, node);
  return conditionFor(features[tree.feature[parent]], {
    position: node - tree.firstChild[parent],
    threshold: tree.threshold[parent],
    levels,
    levelRows: levels && levelRowsOf(tree, node, levels),
    takesMissing: tree.takesMissing[node] === 1,
  });
}

/** How many of a node's training rows have each of these levels, if the tree knows. */
export function levelRowsOf(tree: Tree, node: number, codes: number[]): number[] | undefined {
  const counts = tree.levelRows?.get(node);
  if (!counts) return undefined;
  const byCode = new Map(tree.levels.get(node)?.map((code, at) => [code, counts[at]]));
  return codes.map((code) => byCode.get(code) ?? 0);
}

/** A cut of an ordered category sends every level one way or the other, even those gone already. */
function levelsThatReach(tree: Tree, node: number): number[] | undefined {
  let levels = tree.levels.get(node);
  const feature = tree.feature[tree.parent[node]];
  for (let above = tree.parent[node]; levels && above !== ROOT; above = tree.parent[above]) {
    if (tree.feature[tree.parent[above]] !== feature) continue;
    const allowed = new Set(tree.levels.get(above));
    const left = levels.filter((code) => allowed.has(code));
    if (left.length > 0) levels = left;
  }
  return levels;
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
