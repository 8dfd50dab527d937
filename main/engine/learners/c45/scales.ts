const TABLED = 1 << 20;

/**
 * Weighs a split in two as rows move from right to left. A cost is an impurity times its weight,
 * kept as a sum of one term per class, so that a move takes the same time for any number of classes.
 */
export class Scales {
  leftRows = 0;
  rows = 0;
  weight = 0;
  /** Of both sides as one. */
  wholeCost = 0;
  #leftWeight = 0;
  #leftSum = 0;
  #rightSum = 0;
  readonly #isGini: boolean;
  readonly #table: Float64Array;
  /** By class: its weight on the left and on the right, and the term of each. */
  readonly #cells: Float64Array;

  constructor(classCount: number, rowCount: number, isGini: boolean) {
    this.#isGini = isGini;
    this.#cells = new Float64Array(4 * classCount);
    this.#table = new Float64Array(Math.min(rowCount + 1, TABLED)).map((_, n) => this.#termOf(n));
  }

  /** Puts everything on the right. */
  load(classes: ArrayLike<number>, rows: number): void {
    const cells = this.#cells.fill(0);
    this.leftRows = this.#leftWeight = this.#leftSum = this.#rightSum = this.weight = 0;
    this.rows = rows;
    for (let label = 0; label < classes.length; label++) {
      this.weight += cells[4 * label + 1] = classes[label];
      this.#rightSum += cells[4 * label + 3] = this.#term(classes[label]);
    }
    this.wholeCost = this.#cost(this.weight, this.#rightSum);
  }

  move(label: number, weight: number): void {
    const cells = this.#cells;
    const at = 4 * label;
    const left = this.#term((cells[at] += weight));
    const right = this.#term((cells[at + 1] -= weight));
    this.#leftWeight += weight;
    this.#leftSum += left - cells[at + 2];
    this.#rightSum += right - cells[at + 3];
    cells[at + 2] = left;
    cells[at + 3] = right;
  }

  get leftWeight(): number {
    return this.#leftWeight;
  }

  /** The cost that the split saves. */
  get saving(): number {
    const left = this.#cost(this.#leftWeight, this.#leftSum);
    return this.wholeCost - left - this.#cost(this.weight - this.#leftWeight, this.#rightSum);
  }

  costOf(classes: Float64Array, from: number, count: number): number {
    let weight = 0;
    let terms = 0;
    for (let at = from; at < from + count; at++) {
      weight += classes[at];
      terms += this.#term(classes[at]);
    }
    return this.#cost(weight, terms);
  }

  #cost(weight: number, terms: number): number {
    if (this.#isGini) return weight > 0 ? weight - terms / weight : 0;
    return this.#term(weight) - terms;
  }

  #term(weight: number): number {
    const whole = weight & (TABLED - 1);
    return whole === weight && whole < this.#table.length
      ? this.#table[whole]
      : this.#termOf(weight);
  }

  #termOf(weight: number): number {
    if (this.#isGini) return weight * weight;
    return weight > 0 ? weight * Math.log(weight) * Math.LOG2E : 0;
  }
}
