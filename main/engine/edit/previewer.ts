import type { SplitPreview } from '#shared/model/edits.ts';
import type { Tally } from '#shared/model/splits.ts';
import { NONE } from '#shared/model/tree.ts';
import { splitScore } from '#shared/tree/impurity.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import { firstWhere } from '../explore/tally.ts';
import type { Rule } from '../grow/draft.ts';
import { truthOf } from '../score/assess.ts';
import { scoreOf } from '../score/evaluate.ts';
import { dealRows } from './deal-rows.ts';
import { steeringRows, type Standing } from './judge.ts';
import { RunningBranch } from './running-branch.ts';
import type { Trial } from './trial.ts';

/** Tries one split after another at a node. Only the rows that change branch are counted again. */
export class Previewer {
  readonly #standing: Standing;
  readonly #trial: Trial;
  readonly #branches: RunningBranch[];
  #branchOf: Int32Array;
  #rule: Rule | null = null;
  /** By table row: its position among the node's training rows. */
  #positions?: Int32Array;

  constructor(standing: Standing, node: number, trial: Trial) {
    const centre = standing.model.tree.prediction[node];
    this.#standing = standing;
    this.#trial = trial;
    this.#branches = trial.prospects.map((each) => new RunningBranch(standing, each, centre));
    this.#branchOf = new Int32Array(trial.grown.length).fill(NONE);
  }

  preview(asked: Rule): SplitPreview {
    const { basis } = this.#standing;
    const rule = this.#slide(asked) ? asked : this.#deal(asked);
    this.#rule = rule;
    const branches = this.#branches.map((branch) => branch.settle());
    const reached = branches.filter(({ rows }) => rows > 0).map((tally) => ({ tally }));
    const isSplit = reached.length > 1;
    return {
      branches,
      gain: isSplit ? splitScore(reached, basis.plan.criterion) : 0,
      score: isSplit ? this.#score(rule, branches) : null,
      on: basis.scheme.on,
      rows: this.#trial.answers.length,
    };
  }

  /** Where only a threshold has moved, the rows that it passed are a stretch of the column's order. */
  #slide({ feature, threshold, missingBranch }: Rule): boolean {
    const input = this.#standing.basis.data.inputs[feature];
    const last = this.#rule;
    if (input.kind !== 'sorted' || last?.feature !== feature) return false;
    if (input.hasMissing && missingBranch !== last.missingBranch) return false;
    const { order, values } = input;
    const { grown } = this.#trial;
    const [from, to] = [last.threshold, threshold].map((limit) =>
      firstWhere({ start: 0, end: order.length }, (at) => !(values[order[at]] <= limit)),
    );
    const positions = (this.#positions ??= positionsOf(grown, order.length));
    const branch = to > from ? 0 : 1;
    for (const row of order.subarray(Math.min(from, to), Math.max(from, to))) {
      const at = positions[row];
      if (at === NONE) continue;
      this.#branches[1 - branch].count(at, row, -1);
      this.#branches[branch].count(at, row, 1);
      this.#branchOf[at] = branch;
    }
    return true;
  }

  #deal(asked: Rule): Rule {
    const { grown } = this.#trial;
    const { rule, branchOf: next } = dealRows(this.#standing.basis.data, grown, asked);
    const [branches, last] = [this.#branches, this.#branchOf];
    for (let at = 0; at < grown.length; at++) {
      if (next[at] === last[at]) continue;
      if (last[at] !== NONE) branches[last[at]].count(at, grown[at], -1);
      branches[next[at]].count(at, grown[at], 1);
    }
    this.#branchOf = next;
    return rule;
  }

  #score(rule: Rule, tallies: Tally[]): number | null {
    const { basis } = this.#standing;
    const { scored, answers } = this.#trial;
    const largest = heaviest(tallies.map(({ weight }) => weight));
    const takers = tallies.map(({ rows }, branch) => this.#branches[rows > 0 ? branch : largest]);
    const { branchOf } = dealRows(basis.data, scored, rule, largest);
    takers.forEach((taker, branch) => taker.answerAll(branch, branchOf, this.#trial));
    return scoreOf(truthOf(basis), steeringRows(basis), answers);
  }
}

function positionsOf(rows: Uint32Array, rowCount: number): Int32Array {
  const positions = new Int32Array(rowCount).fill(NONE);
  for (let at = 0; at < rows.length; at++) positions[rows[at]] = at;
  return positions;
}
