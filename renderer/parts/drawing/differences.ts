import { ROOT, type Model } from '#shared/model/tree.ts';
import { conditionOf, splitOf } from '#shared/tree/conditions.ts';
import { childrenOf, isLeaf, predictionOf } from '#shared/tree/nodes.ts';
import { isSameSplit } from '#shared/tree/rankings.ts';

/**
 * - column: the other tree splits this place on another column.
 * - cut: it splits on the same column, at another threshold or into other groups.
 * - only: it has a leaf here, or has no such place.
 * - answer: both have a leaf here, and they answer differently.
 */
export const DIFFERENCES = ['column', 'cut', 'only', 'answer'] as const;
export type Difference = (typeof DIFFERENCES)[number];
export type Differences = ReadonlyMap<number, Difference>;

/** Means this close, relative to their size, differ only by rounding. */
const ROUNDING = 1e-9;

/** By node of `model`. Places match from the root down, for as long as both ask the same columns. */
export function differencesFrom(model: Model, other: Model): Differences {
  const found = new Map<number, Difference>();
  const partners = new Map([[ROOT, ROOT]]);
  for (let node = ROOT; node < model.tree.size; node++) {
    const partner = partners.get(node);
    const difference = differenceAt(model, node, other, partner);
    if (difference) found.set(node, difference);
    if (partner === undefined || (difference && difference !== 'cut')) continue;
    for (const pair of pairBranches(model, node, other, partner)) partners.set(...pair);
  }
  return found;
}

function differenceAt(
  model: Model,
  node: number,
  other: Model,
  partner: number | undefined,
): Difference | null {
  const facesLeaf = partner !== undefined && isLeaf(other.tree, partner);
  if (isLeaf(model.tree, node)) {
    const isAlike =
      !facesLeaf || isSameAnswer(predictionOf(model, node), predictionOf(other, partner));
    return isAlike ? null : 'answer';
  }
  if (partner === undefined || facesLeaf) return 'only';
  const [own, theirs] = [splitOf(model, node), splitOf(other, partner)];
  if (own.column !== theirs.column) return 'column';
  return isSameSplit(own, theirs) ? null : 'cut';
}

function isSameAnswer(one: string | number, other: string | number): boolean {
  if (typeof one === 'string' || typeof other === 'string') return one === other;
  return Math.abs(one - other) <= ROUNDING * Math.abs(one);
}

/** Groups of levels come in no fixed order, so those that share most pair off first; others by position. */
function pairBranches(model: Model, node: number, other: Model, partner: number) {
  const theirs = childrenOf(other.tree, partner).map((branch) => ({
    branch,
    levels: levelsOf(other, branch),
  }));
  const offers = childrenOf(model.tree, node).flatMap((child, position) => {
    const own = new Set(levelsOf(model, child));
    return theirs.map(({ branch, levels }, place) => ({
      child,
      branch,
      shared: levels.filter((level) => own.has(level)).length,
      apart: Math.abs(position - place),
    }));
  });
  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  for (const { child, branch } of offers.toSorted(
    (a, b) => b.shared - a.shared || a.apart - b.apart,
  )) {
    if (pairs.has(child) || taken.has(branch)) continue;
    pairs.set(child, branch);
    taken.add(branch);
  }
  return pairs;
}

function levelsOf(model: Model, node: number): string[] {
  const condition = conditionOf(model, node);
  return condition.test === 'in' ? condition.levels : [];
}
