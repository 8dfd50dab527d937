import type { NodeRows } from './node-rows.ts';
import { clearTotals, PARTS, ROWS, WEIGHT } from './totals.ts';

/** The totals of a node's rows for each value of one column: exact, one bin per value. */
export class Histogram {
  /** How many values occur. */
  count = 0;
  /** The codes that occur, ascending, so that the missing code is last. */
  codes = new Int32Array();
  /** Where the totals of each of those start in `bins`. */
  offsets = new Int32Array();
  bins = new Float64Array();
  /** By code: 1 more than its offset while a sparse fill is under way, else 0. */
  #claimed = new Int32Array();

  fill(node: NodeRows, codes: Int32Array, codeCount: number): void {
    const rowCount = node.end - node.start;
    this.#reserve(codeCount, Math.min(codeCount, rowCount) * node.stride);
    if (codeCount <= rowCount) this.#fillDense(node, codes, codeCount);
    else this.#fillSparse(node, codes);
  }

  #reserve(codeCount: number, size: number): void {
    if (this.bins.length < size) this.bins = new Float64Array(size);
    if (this.codes.length >= codeCount) return;
    this.codes = new Int32Array(codeCount);
    this.offsets = new Int32Array(codeCount);
    this.#claimed = new Int32Array(codeCount);
  }

  #fillDense(node: NodeRows, codes: Int32Array, codeCount: number): void {
    const { bins } = this;
    const { rows, start, end, stride, data } = node;
    clearTotals(bins, 0, codeCount * stride);
    if (data.classCount > 0 && !data.weights) countClasses(node, codes, codeCount, bins);
    else for (let at = start; at < end; at++) node.addRow(bins, codes[rows[at]] * stride, rows[at]);
    let count = 0;
    for (let code = 0; code < codeCount; code++) {
      if (bins[code * stride + ROWS] === 0) continue;
      this.codes[count] = code;
      this.offsets[count++] = code * stride;
    }
    this.count = count;
  }

  /** With more values than rows, only those that occur are given a bin. */
  #fillSparse(node: NodeRows, codes: Int32Array): void {
    const { bins } = this;
    const { rows, start, end, stride } = node;
    const claimed = this.#claimed;
    let count = 0;
    for (let at = start; at < end; at++) {
      const code = codes[rows[at]];
      if (claimed[code] === 0) {
        clearTotals(bins, count * stride, stride);
        claimed[code] = count * stride + 1;
        this.codes[count++] = code;
      }
      node.addRow(bins, claimed[code] - 1, rows[at]);
    }
    this.codes.subarray(0, count).sort();
    for (let bin = 0; bin < count; bin++) {
      this.offsets[bin] = claimed[this.codes[bin]] - 1;
      claimed[this.codes[bin]] = 0;
    }
    this.count = count;
  }
}

/** One increment a row; the sums follow afterwards. */
function countClasses(
  node: NodeRows,
  codes: Int32Array,
  codeCount: number,
  bins: Float64Array,
): void {
  const { rows, end, stride, slotOf } = node;
  for (let at = node.start; at < end; at++) {
    const row = rows[at];
    bins[codes[row] * stride + PARTS + slotOf[row]]++;
  }
  for (let bin = 0; bin < codeCount * stride; bin += stride) {
    let total = 0;
    for (let part = PARTS; part < stride; part++) total += bins[bin + part];
    bins[bin + ROWS] = total;
    bins[bin + WEIGHT] = total;
  }
}
