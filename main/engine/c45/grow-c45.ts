import TinyQueue from 'tinyqueue';
import type { Tally } from '#shared/model/splits.ts';
import type { StopReason } from '#shared/model/tree.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import type { Draft, Rule } from '../grow/draft.ts';
import type { GrowthRules } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { NOISE, ROW_SLACK } from './best-cut.ts';
import { Judge } from './judge.ts';
import { Ranker, type Ranking } from './ranking.ts';
import { divide, figuresOf, spread, tallySample, type Sample } from './sample.ts';
import { Search } from './search.ts';

/** A node yet to be opened. Its rows are gathered only then, since branches overlap. */
interface Bud {
  depth: number;
  size: number;
  sample: () => Sample;
  ranking: () => Ranking;
  place: (draft: Draft) => void;
}

/** A leaf and the split that it would make. */
interface Offer {
  draft: Draft;
  depth: number;
  sample: Sample;
  ranking: Ranking;
  rule: Rule;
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
): Draft {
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

  grow(): Draft {
    const rows = this.#rows;
    const top: Draft[] = [];
    const root: Bud = {
      depth: 0,
      size: rows.length,
      sample: () => ({ rows, shares: null }),
      ranking: () => this.#ranker.rank(rows),
      place: (draft) => top.push(draft),
    };
    if (Number.isFinite(this.#rules.maxLeaves)) this.#bestFirst(root);
    else this.#depthFirst(root);
    return top[0];
  }

  /** Small branches go first, so that few parents' rankings are held at once. */
  #depthFirst(root: Bud): void {
    const pending = [root];
    for (let bud = pending.pop(); bud; bud = pending.pop()) {
      const offer = this.#open(bud);
      if (!offer) continue;
      for (const child of this.#split(offer).toSorted((a, b) => b.size - a.size))
        pending.push(child);
    }
  }

  #bestFirst(root: Bud): void {
    const offers = new TinyQueue<Offer>([], (a, b) =>
      Math.abs(a.worth - b.worth) > NOISE * a.worth ? b.worth - a.worth : a.turn - b.turn,
    );
    let leaves = 1;
    for (let offer = this.#open(root); offer; offer = offers.pop() ?? null) {
      const added = (offer.rule.groups?.length ?? 2) - 1;
      offer.draft.stop = 'max-leaves';
      if (leaves + added > this.#rules.maxLeaves) continue;
      leaves += added;
      for (const next of this.#split(offer).flatMap((bud) => this.#open(bud) ?? []))
        offers.push(next);
    }
  }

  #open(bud: Bud): Offer | null {
    const { criterion, minGain, minLeaf } = this.#rules;
    const sample = bud.sample();
    const tally = tallySample(this.#data, sample);
    const figures = figuresOf(tally, measureOf(criterion));
    const draft: Draft = {
      ...figures,
      rule: null,
      children: [],
      stop: this.#reasonToStop(tally, bud.depth),
    };
    bud.place(draft);
    if (draft.stop !== 'no-split') return this.#close(draft, draft.stop);
    const ranking = bud.ranking();
    const found = this.#search.everyColumn({ sample, tally, ranking });
    const { entries, winner } = this.#judge.contest(found, tally);
    if (entries.length === 0) return this.#close(draft, minLeaf > 1 ? 'min-leaf' : 'no-split');
    if (!winner) return this.#close(draft, 'no-gain');
    const worth = (winner.gain * tally.weight) / this.#allWeight;
    if (worth < minGain * (1 - NOISE)) return this.#close(draft, 'min-gain');
    const rule = winner.found.rule();
    return { draft, depth: bud.depth, sample, ranking, rule, worth, turn: this.#turns++ };
  }

  #reasonToStop({ rows, weight, classes }: Tally, depth: number): StopReason {
    const { maxDepth, minLeaf, minSplit } = this.#rules;
    if (Math.max(...classes) >= weight * (1 - NOISE)) return 'pure';
    if (depth >= maxDepth) return 'max-depth';
    if (rows < minSplit - ROW_SLACK) return 'min-split';
    return rows < 2 * minLeaf - ROW_SLACK ? 'min-leaf' : 'no-split';
  }

  #close(draft: Draft, stop: StopReason): null {
    draft.stop = stop;
    const percent = (): number => Math.floor((100 * this.#rowsDone) / this.#rows.length);
    const before = percent();
    this.#rowsDone += draft.rows;
    if (percent() > before) this.#onShareDone(percent() / 100);
    return null;
  }

  #split({ draft, depth, sample, ranking, rule }: Offer): Bud[] {
    const division = divide(this.#data, sample, rule);
    const sampleOf = spread(this.#data, division);
    let rankingOf: ((branch: number) => Ranking) | undefined;
    draft.rule = rule;
    return division.known.map(({ rows }, branch) => ({
      depth: depth + 1,
      size: rows.length,
      sample: () => sampleOf(branch),
      ranking: () => (rankingOf ??= this.#ranker.divide(ranking, sample.rows, division))(branch),
      place: (child) => (draft.children[branch] = child),
    }));
  }
}
