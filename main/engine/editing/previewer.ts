import type { SplitPreview } from '#shared/model/edits.ts';
import type { Tally } from '#shared/model/splits.ts';
import { NONE, type Split } from '#shared/model/tree.ts';
import { splitScore } from '#shared/tree/impurity.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import { allRows } from '../data/rows.ts';
import { scoreOf } from '../metrics/evaluate.ts';
import { Dealer } from './dealer.ts';
import type { Standing } from './judge.ts';
import { RunningBranch } from './running-branch.ts';
import type { Trial } from './trial.ts';

/** Tries one split after another at a node. Only the rows that change branch are counted again. */
export class Previewer {
  readonly #standing: Standing;
  readonly #trial: Trial;
  readonly #branches: RunningBranch[];
  readonly #grown: Dealer;
  readonly #scored: Dealer;
  readonly #everyAnswer: Uint32Array;

  constructor(standing: Standing, node: number, trial: Trial) {
    const centre = standing.model.tree.prediction[node];
    this.#standing = standing;
    this.#trial = trial;
    this.#branches = trial.prospects.map((each) => new RunningBranch(standing, each, centre));
    this.#grown = new Dealer(standing.experiment.data, trial.grown);
    this.#scored = new Dealer(standing.experiment.data, trial.scored);
    this.#everyAnswer = allRows(trial.answers.length);
  }

  preview(asked: Split): SplitPreview {
    const { experiment } = this.#standing;
    const split = this.#grown.deal(asked, {
      onMove: (start, end, from, to) => {
        if (from !== NONE) this.#branches[from].count(this.#trial.outcomes, start, end, -1);
        this.#branches[to].count(this.#trial.outcomes, start, end, 1);
      },
    });
    const branches = this.#branches.map((branch) => branch.settle());
    const reached = branches.filter(({ rows }) => rows > 0).map((tally) => ({ tally }));
    const isSplit = reached.length > 1;
    return {
      branches,
      gain: isSplit ? splitScore(reached, experiment.options.criterion) : 0,
      score: isSplit ? this.#score(split, branches) : null,
      on: experiment.scheme.on,
      rows: this.#trial.answers.length,
    };
  }

  #score(split: Split, tallies: Tally[]): number | null {
    const trial = this.#trial;
    const largest = heaviest(tallies.map(({ weight }) => weight));
    const takers = tallies.map(({ rows }, branch) => this.#branches[rows > 0 ? branch : largest]);
    this.#scored.deal(split, { fallback: largest });
    takers.forEach((taker, branch) => taker.answerAll(branch, this.#scored.branchOf, trial));
    return scoreOf(trial.truth, this.#everyAnswer, trial.answers);
  }
}
