import type { Aimed } from '#shared/model/search.ts';
import { sum } from '#shared/tree/impurity.ts';
import { PARTS, WEIGHT } from '../../growth/splitting/totals.ts';
import type { Options } from '../../validation/options.ts';
import { ForkFinder, type Offer } from './best-fork.ts';
import {
  bareShape,
  fill,
  isFreeSplit,
  leavesOf,
  nodesOf,
  replacing,
  type Bough,
  type Shape,
} from './bough.ts';
import { Goal, NOISE, type Worth } from './goal.ts';
import type { Grid } from './grid.ts';
import { betterFork } from './polish.ts';

type Limits = Pick<Options, 'maxLeaves' | 'maxDepth' | 'minLeaf' | 'minSplit'>;

export interface Bench {
  grid: Grid;
  rows: Uint16Array;
  aimed: Aimed;
  limits: Limits;
  isCautious: boolean;
}

/** A tree with the labels that suit it. One that breaks a limit on depth or rows scores -Infinity. */
export interface Scored {
  top: Bough;
  score: number;
}

const MOST_POLISHING_PASSES = 4;
const MOST_TRIMS_TRIED = 8;

/** The things that a search does to a tree, on one set of a grid's rows. */
export class Workshop {
  readonly grid: Grid;
  readonly limits: Limits;
  readonly goal: Goal;
  readonly finder: ForkFinder;
  readonly root: Bough;
  readonly #plainGoal: Goal;

  constructor({ grid, rows, aimed, limits, isCautious }: Bench) {
    const { amounts, weights } = grid;
    this.grid = grid;
    this.limits = limits;
    this.finder = new ForkFinder(grid, limits.minLeaf);
    this.root = fill(grid, bareShape(), rows);
    let squares = 0;
    for (const row of rows) squares += amounts[row] ** 2 / (weights ? weights[row] : 1);
    this.goal = new Goal(aimed, this.root.totals, { squares, isCautious });
    this.#plainGoal = new Goal(aimed, this.root.totals, { squares });
  }

  /** The objective itself, with no caution. */
  plainScore({ top }: Scored): number {
    return this.#plainGoal.score(leavesOf(top));
  }

  plant(shape: Shape): Scored {
    return this.#scored(fill(this.grid, shape, this.root.rows));
  }

  replace({ top }: Scored, node: Bough, shape: Shape): Scored {
    return this.#scored(replacing(this.grid, top, node, shape));
  }

  /** Each new leaf starts from its heaviest class. */
  split(tree: Scored, leaf: Bough, fork: Offer['fork']): Scored {
    const twig = fill(
      this.grid,
      { fork, children: [bareShape(), bareShape()], label: 0 },
      leaf.rows,
    );
    for (const each of leavesOf(twig)) each.label = commonest(each);
    return this.replace(tree, leaf, twig);
  }

  /** Splits the leaf that gains most, again and again. Without a `worth`, the objective decides. */
  growTo(leafCount: number, start: Scored, features: readonly number[], worth?: Worth): Scored {
    const offers = new Map<Uint16Array, Offer | null>();
    let tree = start;
    for (let leaves = leavesOf(tree.top); leaves.length < leafCount; leaves = leavesOf(tree.top)) {
      let best: (Offer & { leaf: Bough }) | null = null;
      for (const leaf of this.#splittable(tree.top, 0)) {
        if (!offers.has(leaf.rows)) {
          const own = worth ?? this.goal.worthBeside(leaves.filter((other) => other !== leaf));
          offers.set(leaf.rows, this.finder.best(leaf, features, own));
        }
        const offer = offers.get(leaf.rows);
        if (offer && offer.gain > (best?.gain ?? 0)) best = { ...offer, leaf };
      }
      if (!best) break;
      offers.set(best.leaf.rows, null);
      tree = this.split(tree, best.leaf, best.fork);
    }
    return tree;
  }

  /** Takes away the leaves that are missed least, and any more that are not missed at all. */
  trimTo(leafCount: number, start: Scored): Scored {
    for (let tree = start; ;) {
      let best: Scored | null = null;
      for (const node of this.#weakestSplits(tree.top)) {
        const heir = node.children.find(({ fork }) => fork) ?? bareShape(commonest(node));
        const smaller = this.replace(tree, node, heir);
        if (!best || smaller.score > best.score) best = smaller;
        if (best.score >= tree.score - NOISE) break;
      }
      const fits = leavesOf(tree.top).length <= leafCount;
      if (!best || (fits && best.score < tree.score - NOISE)) return tree;
      tree = best;
    }
  }

  /** Betters one split at a time, with the rest held fixed. It gives up on a tree that stays below the `bar`. */
  polish(start: Scored, features: readonly number[], bar = -Infinity): Scored {
    let tree = start;
    for (let pass = 0; pass < MOST_POLISHING_PASSES; pass++) {
      const before = tree.score;
      for (let at = nodesOf(tree.top).length - 1; at >= 0; at--) {
        const node = nodesOf(tree.top).at(at);
        const changed = node && this.refork(tree, node, features);
        if (changed && changed.score > tree.score + NOISE) tree = changed;
      }
      if (tree.score === before || 2 * tree.score - before < bar) break;
    }
    return tree;
  }

  refork(
    tree: Scored,
    node: Bough,
    features: readonly number[],
    mustChange?: boolean,
  ): Scored | null {
    if (!isFreeSplit(node) || node.children.length !== 2) return null;
    const slopes = this.goal.slopes(leavesOf(tree.top));
    const fork = betterFork(this.grid, node, slopes, features, mustChange);
    return fork && this.replace(tree, node, { ...node, fork });
  }

  /** Of the splits that have a leaf to lose, the few that seem to be worth least. */
  #weakestSplits(top: Bough): Bough[] {
    const worth = this.goal.worthBeside(leavesOf(top));
    const lossOf = ({ children, totals }: Bough): number =>
      sum(children.map((child) => worth(child.totals))) - worth(totals);
    return nodesOf(top)
      .filter((node) => isFreeSplit(node) && node.children.filter(({ fork }) => fork).length <= 1)
      .map((node) => ({ node, loss: lossOf(node) }))
      .toSorted((a, b) => a.loss - b.loss)
      .slice(0, MOST_TRIMS_TRIED)
      .map(({ node }) => node);
  }

  #splittable(node: Bough, depth: number): Bough[] {
    if (node.fork) return node.children.flatMap((child) => this.#splittable(child, depth + 1));
    const { maxDepth, minSplit } = this.limits;
    const isPure =
      this.goal.hasClasses && node.totals[PARTS + commonest(node)] >= node.totals[WEIGHT];
    return depth < maxDepth && node.rows.length >= minSplit && !isPure ? [node] : [];
  }

  #scored(top: Bough): Scored {
    const score = this.goal.relabel(leavesOf(top));
    return { top, score: this.#isAllowed(top, 0) ? score : -Infinity };
  }

  #isAllowed(node: Bough, depth: number): boolean {
    const { maxDepth, minLeaf, minSplit } = this.limits;
    const { rows, children } = node;
    const isThin = ({ rows: { length } }: Bough): boolean => length > 0 && length < minLeaf;
    if (isFreeSplit(node) && (depth >= maxDepth || rows.length < minSplit || children.some(isThin)))
      return false;
    return children.every((child) => this.#isAllowed(child, depth + 1));
  }
}

export function commonest({ totals }: Bough): number {
  let best = PARTS;
  for (let part = PARTS + 1; part < totals.length; part++)
    if (totals[part] > totals[best]) best = part;
  return best - PARTS;
}
