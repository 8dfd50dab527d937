import TinyQueue from 'tinyqueue';
import type { Tally } from '#shared/model/splits.ts';
import type { StopReason, Split } from '#shared/model/tree.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import { branchCount } from '#shared/tree/nodes.ts';
import type { TrainingSet } from '../../data/training-set.ts';
import type { GrowthRules } from '../../growth/rules.ts';
import { type TreeNode, figuresOf } from '../../model/node.ts';
import { NOISE, ROW_SLACK } from './best-cut.ts';
import { Judge } from './judge.ts';
import { Ranker, type Ranking } from './ranking.ts';
import { divide, spread, tallySample, type Sample } from './sample.ts';
import { Search } from './search.ts';

/** A node yet to be opened. Its rows are gathered only then, since branches overlap. */
interface NodeRange {
  depth: number;
  size: number;
  sample: () => Sample;
  ranking: () => Ranking;
  place: (current: TreeNode) => void;
}

/** A leaf and the split that it would make. */
interface Offer {
  current: TreeNode;
  depth: number;
  sample: Sample;
  ranking: Ranking;
  split: Split;
  /** The node's share of all weight, times the gain. */
  worth: number;
  turn: number;
}

/** Grows an unpruned C4.5 tree on data that `weigh` has weighed. */
export function growC45(
  data: TrainingSet,
  rows: Uint32Array,
  rules: GrowthRules,
  onShareDone: (fraction: number) => void = () => {},
): TreeNode {
  return new Grower(data, rows, rules, onShareDone).grow();
}

class Grower {
  readonly #data: TrainingSet;
  readonly #rows: Uint32Array;
  readonly #rules: GrowthRules;
  readonly #search: Search;
  readonly #judge: Judge;
  readonly #ranker: Ranker;
  readonly #allWeight: number;
  readonly #onShareDone: (fraction: number) => void;
  #rowsDone = 0;
  #turns = 0;

  constructor(
    data: TrainingSet,
    rows: Uint32Array,
    rules: GrowthRules,
    onShareDone: (fraction: number) => void,
  ) {
    this.#data = data;
    this.#rows = rows;
    this.#rules = rules;
    this.#search = new Search(data, rows, rules);
    this.#judge = new Judge(data, rows, rules.criterion);
    this.#ranker = new Ranker(data);
    this.#allWeight = tallySample(data, { rows, shares: null }).weight;
    this.#onShareDone = onShareDone;
  }

  grow(): TreeNode {
    const rows = this.#rows;
    const top: TreeNode[] = [];
    const root: NodeRange = {
      depth: 0,
      size: rows.length,
      sample: () => ({ rows, shares: null }),
      ranking: () => this.#ranker.rank(rows),
      place: (current) => top.push(current),
    };
    if (Number.isFinite(this.#rules.maxLeaves)) this.#bestFirst(root);
    else this.#depthFirst(root);
    return top[0];
  }

  /** Small branches go first, so that few parents' rankings are held at once. */
  #depthFirst(root: NodeRange): void {
    const pending = [root];
    for (let range = pending.pop(); range; range = pending.pop()) {
      const offer = this.#open(range);
      if (!offer) continue;
      for (const child of this.#split(offer).toSorted((a, b) => b.size - a.size))
        pending.push(child);
    }
  }

  #bestFirst(root: NodeRange): void {
    const offers = new TinyQueue<Offer>([], (a, b) =>
      Math.abs(a.worth - b.worth) > NOISE * a.worth ? b.worth - a.worth : a.turn - b.turn,
    );
    let leaves = 1;
    for (let offer = this.#open(root); offer; offer = offers.pop() ?? null) {
      const added = branchCount(offer.split) - 1;
      offer.current.stop = 'max-leaves';
      if (leaves + added > this.#rules.maxLeaves) continue;
      leaves += added;
      for (const next of this.#split(offer).flatMap((range) => this.#open(range) ?? []))
        offers.push(next);
    }
  }

  #open(range: NodeRange): Offer | null {
    const { criterion, minGain, minLeaf } = this.#rules;
    const sample = range.sample();
    const tally = tallySample(this.#data, sample);
    const figures = figuresOf(tally, measureOf(criterion));
    const current: TreeNode = {
      ...figures,
      split: null,
      children: [],
      stop: this.#reasonToStop(tally, range.depth),
    };
    range.place(current);
    if (current.stop !== 'no-split') return this.#close(current, current.stop);
    const ranking = range.ranking();
    const found = this.#search.everyColumn({ sample, tally, ranking });
    const { entries, winner } = this.#judge.contest(found, tally);
    if (entries.length === 0) return this.#close(current, minLeaf > 1 ? 'min-leaf' : 'no-split');
    if (!winner) return this.#close(current, 'no-gain');
    const worth = (winner.gain * tally.weight) / this.#allWeight;
    if (worth < minGain * (1 - NOISE)) return this.#close(current, 'min-gain');
    const split = winner.found.split();
    return { current, depth: range.depth, sample, ranking, split, worth, turn: this.#turns++ };
  }

  #reasonToStop({ rows, weight, classes }: Tally, depth: number): StopReason {
    const { maxDepth, minLeaf, minSplit } = this.#rules;
    if (Math.max(...classes) >= weight * (1 - NOISE)) return 'pure';
    if (depth >= maxDepth) return 'max-depth';
    if (rows < minSplit - ROW_SLACK) return 'min-split';
    return rows < 2 * minLeaf - ROW_SLACK ? 'min-leaf' : 'no-split';
  }

  #close(current: TreeNode, stop: StopReason): null {
    current.stop = stop;
    const percent = (): number => Math.floor((100 * this.#rowsDone) / this.#rows.length);
    const before = percent();
    this.#rowsDone += current.rows;
    if (percent() > before) this.#onShareDone(percent() / 100);
    return null;
  }

  #split({ current, depth, sample, ranking, split }: Offer): NodeRange[] {
    const division = divide(this.#data, sample, split);
    const sampleOf = spread(this.#data, division);
    let rankingOf: ((branch: number) => Ranking) | undefined;
    current.split = split;
    return division.known.map(({ rows }, branch) => ({
      depth: depth + 1,
      size: rows.length,
      sample: () => sampleOf(branch),
      ranking: () => (rankingOf ??= this.#ranker.divide(ranking, sample.rows, division))(branch),
      place: (child) => (current.children[branch] = child),
    }));
  }
}
