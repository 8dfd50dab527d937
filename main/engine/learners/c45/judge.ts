import type { Criterion } from '#shared/model/options.ts';
import type { Standing, Tally } from '#shared/model/splits.ts';
import { AVERAGE_SLACK, cutPenalty } from '#shared/tree/c45.ts';
import { entropy, measureOf, sum } from '#shared/tree/impurity.ts';
import { levelSizes } from '../../data/shape-levels.ts';
import type { TrainingSet } from '../../data/training-set.ts';
import { NOISE } from './best-cut.ts';
import type { Found } from './search.ts';

const MANY_LEVELS_SHARE = 0.3;

export interface Entry {
  feature: number;
  found: Found;
  /** Scaled by the known share, less the penalty. */
  gain: number;
  score: number;
}

export interface Contest {
  entries: Entry[];
  /** Null unless the criterion is gain ratio and some column counts towards the average. */
  averageGain: number | null;
  winner: Entry | null;
}

/** C4.5's choice among the columns' best splits. */
export class Judge {
  readonly #criterion: Criterion;
  readonly #isAveraged: boolean[];

  constructor({ inputs }: TrainingSet, rows: Uint32Array, criterion: Criterion) {
    const hasFew = inputs.map((input) => {
      if (input.kind !== 'levels' || input.ordinal) return true;
      const levels = levelSizes(input, rows)
        .subarray(0, -1)
        .filter((size) => size > 0);
      return levels.length < MANY_LEVELS_SHARE * rows.length - NOISE;
    });
    this.#criterion = criterion;
    this.#isAveraged = hasFew.includes(true) ? hasFew : hasFew.map(() => true);
  }

  contest(columns: readonly (Found | null)[], node: Tally): Contest {
    const entries = columns.flatMap((found, feature) =>
      found ? this.enter(feature, found, node) : [],
    );
    const gains = entries
      .filter(
        ({ feature, found, gain }) =>
          this.#isAveraged[feature] && (found.cuts === 0 || gain > NOISE),
      )
      .map(({ gain }) => gain);
    const averageGain =
      this.#criterion === 'gain-ratio' && gains.length > 0 ? sum(gains) / gains.length : null;
    let winner: Entry | null = null;
    for (const entry of entries) {
      if (this.standing(entry, averageGain) !== 'eligible') continue;
      if (!winner || entry.score > winner.score + NOISE) winner = entry;
    }
    return { entries, averageGain, winner };
  }

  enter(feature: number, found: Found, { rows, weight }: Tally): Entry {
    const { saving, cuts, branchWeights } = found;
    const gain = saving / weight - cutPenalty(cuts, rows, measureOf(this.#criterion));
    if (this.#criterion !== 'gain-ratio') return { feature, found, gain, score: gain };
    const sizes = entropy([...branchWeights, Math.max(0, weight - sum(branchWeights))]);
    return { feature, found, gain, score: sizes > 0 ? gain / sizes : 0 };
  }

  standing({ gain }: Entry, averageGain: number | null): Standing {
    if (gain <= NOISE) return 'no-gain';
    if (this.#criterion !== 'gain-ratio') return 'eligible';
    if (averageGain === null) return 'many-levels';
    return gain >= averageGain - AVERAGE_SLACK ? 'eligible' : 'below-average';
  }
}
