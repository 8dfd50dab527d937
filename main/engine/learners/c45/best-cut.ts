import { NONE } from '#shared/model/tree.ts';
import type { Scales } from './scales.ts';

/** Sums of fractions can fall short of a whole row by rounding alone. */
export const ROW_SLACK = 1e-6;
/** Of a node's cost. Savings nearer than this are a tie. */
export const NOISE = 1e-10;

/** Keeps the best of the splits in two that the scales pass through. A tie goes to the first. */
export class BestCut {
  at = NONE;
  saving = -Infinity;
  leftWeight = 0;
  tried = 0;
  readonly #scales: Scales;
  readonly #fewestRows: number;
  readonly #onCut: ((at: number, gain: number) => void) | undefined;

  constructor(scales: Scales, fewestRows: number, onCut?: (at: number, gain: number) => void) {
    this.#scales = scales;
    this.#fewestRows = fewestRows - ROW_SLACK;
    this.#onCut = onCut;
  }

  /** Whether this one is the best so far. */
  consider(at: number): boolean {
    const scales = this.#scales;
    if (scales.leftRows < this.#fewestRows || scales.rows - scales.leftRows < this.#fewestRows)
      return false;
    this.tried++;
    const { saving } = scales;
    this.#onCut?.(at, saving / scales.weight);
    if (saving <= this.saving + NOISE * scales.wholeCost) return false;
    this.at = at;
    this.saving = saving;
    this.leftWeight = scales.leftWeight;
    return true;
  }
}
