// Each move breaks part of a tree at random. Growing, trimming and polishing then mend it.

import type { Random } from '../../data/random.ts';
import { PARTS, WEIGHT } from '../../growth/splitting/totals.ts';
import { bareShape, isFreeSplit, leavesOf, nodesOf, type Bough, type Fork } from './bough.ts';
import { meanWorth, NOISE, purityWorth, type Worth } from './goal.ts';
import { commonest, type Scored, type Workshop } from './workshop.ts';

/** Of a wider table, each step looks at this many columns. */
const MOST_FEATURES = 32;
/** A split drawn at random often breaks a limit, or leaves a branch empty. */
const TRIES = 6;

interface Turn {
  shop: Workshop;
  tree: Scored;
  random: Random;
  features: number[];
  /** Undefined for the objective itself. */
  worth: Worth | undefined;
}

type Move = (turn: Turn) => Scored;

const POWERS = [0, 0.5, 1];

/** Every measure of purity that the search grows by. */
export function puritiesOf({ goal, root }: Workshop): Worth[] {
  if (!goal.hasClasses) return [meanWorth];
  return POWERS.flatMap((power) =>
    [false, true].map((byEntropy) => purityWorth(root.totals, power, byEntropy)),
  );
}

/** A tree near this one, which may be better or worse. */
export function neighbourOf(shop: Workshop, tree: Scored, random: Random): Scored {
  const features = random.some([...shop.grid.columns.keys()], MOST_FEATURES);
  const worth = random.below(3) === 0 ? undefined : random.pick(puritiesOf(shop));
  const moves = nodesOf(tree.top).some(isFreeSplit) ? MOVES : [regrow, scatter];
  const broken = random.pick(moves)({ shop, tree, random, features, worth });
  const { maxLeaves } = shop.limits;
  const grown = shop.growTo(maxLeaves + random.below(3), broken, features, worth);
  const trimmed = shop.trimTo(maxLeaves, grown);
  const isUnchanged = Math.abs(trimmed.score - tree.score) <= NOISE;
  return isUnchanged ? trimmed : shop.polish(trimmed, features, tree.score);
}

/** A tree of splits drawn at random, which owes nothing to greed. */
export function anyTree(shop: Workshop, stem: Scored, random: Random): Scored {
  const features = random.some([...shop.grid.columns.keys()], MOST_FEATURES);
  const { maxLeaves } = shop.limits;
  let tree = stem;
  for (let tries = 0; tries < TRIES * maxLeaves && leavesOf(tree.top).length < maxLeaves; tries++) {
    const leaf = random.pick(leavesOf(tree.top));
    const fork = anyFork({ shop, random, features }, leaf);
    const grown = fork && shop.split(tree, leaf, fork);
    if (grown && grown.score > -Infinity) tree = grown;
  }
  return shop.polish(tree, features);
}

const anySplit = ({ tree, random }: Turn): Bough =>
  random.pick(nodesOf(tree.top).filter(isFreeSplit));
const anyFreeNode = ({ tree, random }: Turn): Bough =>
  random.pick(nodesOf(tree.top).filter(({ fork }) => !fork?.pinned));

/** Starts a subtree again, from the best split of a few columns. */
const regrow: Move = (turn) => {
  const { shop, tree, random, features } = turn;
  const node = anyFreeNode(turn);
  const below = new Set(leavesOf(node));
  const others = leavesOf(tree.top).filter((leaf) => !below.has(leaf));
  const worth = turn.worth ?? shop.goal.worthBeside(others);
  const fork = shop.finder.best(node, random.some(features, 1 + random.below(3)), worth)?.fork;
  return fork ? shop.split(tree, node, fork) : shop.replace(tree, node, bareShape(commonest(node)));
};

/** Starts a subtree again from any split at all. */
const scatter: Move = (turn) => {
  const node = anyFreeNode(turn);
  for (let tries = 0; tries < TRIES; tries++) {
    const fork = anyFork(turn, node);
    const split = fork && turn.shop.split(turn.tree, node, fork);
    if (split && split.score > -Infinity) return split;
  }
  return turn.tree;
};

/** Lets one branch of a split take its place. */
const drop: Move = (turn) => {
  const node = anySplit(turn);
  return turn.shop.replace(turn.tree, node, turn.random.pick(node.children));
};

/** Moves a split to another column, and keeps what lies below it. */
const swap: Move = (turn) => {
  const { shop, tree, random, features } = turn;
  const node = anySplit(turn);
  const others = features.filter((feature) => feature !== node.fork?.feature);
  return shop.refork(tree, node, random.some(others, 1 + random.below(4)), true) ?? tree;
};

/** Puts a new split above a node, to part one class from the rest. */
const peel: Move = (turn) => {
  const { shop, tree, random, features } = turn;
  const node = anyFreeNode(turn);
  const labels = [...node.totals.keys()].filter((part) => part >= PARTS && node.totals[part] > 0);
  if (!shop.goal.hasClasses || labels.length === 0) return regrow(turn);
  const label = random.pick(labels) - PARTS;
  const fork = shop.finder.best(node, features, f1Worth(shop, label))?.fork;
  if (!fork) return tree;
  const [first, second] = [
    [bareShape(label), node],
    [node, bareShape(label)],
  ].map((children) => shop.replace(tree, node, { fork, children, label }));
  return first.score >= second.score ? first : second;
};

/** Brings a child's split above its parent's. */
const rotate: Move = (turn) => {
  const { shop, tree, random } = turn;
  const node = anySplit(turn);
  const branch = random.below(node.children.length);
  const child = node.children[branch];
  if (!child.fork) return drop(turn);
  const inner = random.below(child.children.length);
  const lowered = { ...node, children: node.children.with(branch, child.children[inner]) };
  return shop.replace(tree, node, { ...child, children: child.children.with(inner, lowered) });
};

const MOVES = [regrow, regrow, scatter, drop, swap, peel, peel, rotate];

/** One class's F1, raised to a power that favours one good leaf over two middling ones. */
function f1Worth({ root }: Workshop, label: number): Worth {
  const support = root.totals[PARTS + label];
  return (totals) => (totals[PARTS + label] / (support + totals[WEIGHT])) ** 4;
}

function anyFork(
  { shop, random, features }: Pick<Turn, 'shop' | 'random' | 'features'>,
  { rows }: Bough,
): Fork | undefined {
  if (rows.length === 0 || features.length === 0) return undefined;
  const feature = random.pick(features);
  const { codes, samples, ordered } = shop.grid.columns[feature];
  const last = codes[rows[random.below(rows.length)]];
  const branchOf = new Uint16Array(samples.length).map((_, bin) =>
    bin < ordered ? +(bin > last) : random.below(2),
  );
  return { feature, branchOf };
}
