import { firstWhere } from '../../data/rows.ts';
import type { CountedInput, SortedInput, TrainingSet } from '../../data/training-set.ts';
import { thresholdBetween } from '../../growth/splitting/split.ts';

/** C4.5 cuts at the largest training value that is not above the midpoint. */
export class Thresholds {
  readonly #rows: Uint32Array;
  readonly #isTraining: Uint8Array;
  readonly #steps = new Map<CountedInput, Float64Array>();

  constructor({ rowCount }: TrainingSet, rows: Uint32Array) {
    this.#rows = rows;
    this.#isTraining = new Uint8Array(rowCount);
    for (const row of rows) this.#isTraining[row] = 1;
  }

  between(input: SortedInput | CountedInput, below: number, above: number): number {
    const middle = thresholdBetween(below, above);
    if (input.kind === 'counted')
      return this.#stepsOf(input).findLast((step) => step <= middle) ?? below;
    const { order, values } = input;
    const all = { start: 0, end: order.length };
    let last = firstWhere(all, (at) => !(values[order[at]] <= middle)) - 1;
    while (!this.#isTraining[order[last]]) last--;
    return values[order[last]];
  }

  #stepsOf(input: CountedInput): Float64Array {
    let steps = this.#steps.get(input);
    if (!steps) {
      const isMet = new Uint8Array(input.missingCode + 1);
      for (const row of this.#rows) isMet[input.codes[row]] = 1;
      this.#steps.set(input, (steps = input.steps.filter((_, code) => isMet[code])));
    }
    return steps;
  }
}
