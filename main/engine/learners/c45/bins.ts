import type { TrainingSet } from '../../data/training-set.ts';
import type { Sample } from './sample.ts';
import type { Scales } from './scales.ts';

/** A node's rows counted by code: for each, the weight of every class and then the rows. */
export class Bins {
  /** The codes that occur, ascending, without the missing code. */
  codes: number[] = [];
  #cells = new Float64Array();
  readonly #data: TrainingSet;
  readonly #width: number;

  constructor(data: TrainingSet) {
    this.#data = data;
    this.#width = data.classCount + 1;
  }

  fill({ rows, shares }: Sample, input: { codes: Int32Array; missingCode: number }): void {
    const { labels, weights, classCount } = this.#data;
    const { codes, missingCode } = input;
    const width = this.#width;
    for (const code of this.codes) this.#cells.fill(0, code * width, (code + 1) * width);
    if (this.#cells.length < missingCode * width)
      this.#cells = new Float64Array(missingCode * width);
    const cells = this.#cells;
    const met = [];
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      const code = codes[row];
      const share = shares ? shares[at] : 1;
      if (code === missingCode || share === 0) continue;
      if (cells[code * width + classCount] === 0) met.push(code);
      cells[code * width + classCount] += share;
      cells[code * width + labels[row]] += weights ? share * weights[row] : share;
    }
    this.codes = met.toSorted((a, b) => a - b);
  }

  rowsOf(code: number): number {
    return this.#cells[(code + 1) * this.#width - 1];
  }

  classWeight(code: number, label: number): number {
    return this.#cells[code * this.#width + label];
  }

  weightOf(code: number): number {
    let weight = 0;
    for (let label = 0; label < this.#width - 1; label++) weight += this.classWeight(code, label);
    return weight;
  }

  costOf(code: number, scales: Scales): number {
    return scales.costOf(this.#cells, code * this.#width, this.#width - 1);
  }

  /** Loads every bin on the right, and returns the weight of each class. */
  loadOnto(scales: Scales): Float64Array {
    const classes = new Float64Array(this.#width - 1);
    let rows = 0;
    for (const code of this.codes) {
      rows += this.rowsOf(code);
      for (let label = 0; label < classes.length; label++)
        classes[label] += this.classWeight(code, label);
    }
    scales.load(classes, rows);
    return classes;
  }

  /** Moves a bin to the left, or with a direction of -1 back again. */
  move(code: number, scales: Scales, direction = 1): void {
    scales.leftRows += direction * this.rowsOf(code);
    for (let label = 0; label < this.#width - 1; label++) {
      const weight = this.classWeight(code, label);
      if (weight > 0) scales.move(label, direction * weight);
    }
  }
}
