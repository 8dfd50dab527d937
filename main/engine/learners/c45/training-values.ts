import { firstWhere } from '../../data/rows.ts';
import { levelSizes } from '../../data/shape-levels.ts';
import type { CountedInput, Input, TrainingSet } from '../../data/training-set.ts';
import { thresholdBetween } from '../../growth/splitting/split.ts';

const MANY_LEVELS_SHARE = 0.3;

/** What C4.5 asks, at any node, of the values in all the rows that grow the tree. */
export class TrainingValues {
  readonly #inputs: Input[];
  readonly #rows: Uint32Array;
  readonly #isTraining: Uint8Array;
  readonly #steps: Float64Array[] = [];
  #hasFewLevels: boolean[] | undefined;

  constructor({ inputs, rowCount }: TrainingSet, rows: Uint32Array) {
    this.#inputs = inputs;
    this.#rows = rows;
    this.#isTraining = new Uint8Array(rowCount);
    for (let at = 0; at < rows.length; at++) this.#isTraining[rows[at]] = 1;
  }

  /** A category of many levels stays out of the average gain, unless every column is such. */
  isAveraged(feature: number): boolean {
    this.#hasFewLevels ??= this.#inputs.map((input) => {
      if (input.kind !== 'levels' || input.ordinal) return true;
      const sizes = levelSizes(input, this.#rows).subarray(0, -1);
      return (
        sizes.filter((size) => size > 0).length < MANY_LEVELS_SHARE * this.#rows.length - 1e-10
      );
    });
    return this.#hasFewLevels[feature] || !this.#hasFewLevels.includes(true);
  }

  /** The threshold between two values: the largest training value that is not above their midpoint. */
  between(feature: number, below: number, above: number): number {
    const middle = thresholdBetween(below, above);
    if (below === -Infinity || above === Infinity) return middle;
    const input = this.#inputs[feature];
    if (input.kind !== 'sorted') {
      const steps = (this.#steps[feature] ??= this.#stepsOf(
        input.kind === 'counted' ? input : input.ordinal!.places,
      ));
      return steps[firstWhere({ start: 0, end: steps.length }, (at) => steps[at] > middle) - 1];
    }
    const { order, values } = input;
    let last =
      firstWhere({ start: 0, end: order.length }, (at) => !(values[order[at]] <= middle)) - 1;
    while (!this.#isTraining[order[last]]) last--;
    return values[order[last]];
  }

  #stepsOf({ codes, steps, missingCode }: CountedInput): Float64Array {
    const isMet = new Uint8Array(missingCode + 1);
    for (const row of this.#rows) isMet[codes[row]] = 1;
    return steps.filter((_, code) => isMet[code]);
  }
}
