import type { NodeRows } from './node-rows.ts';
import type { Cut } from './cut.ts';
import { addTotals } from './totals.ts';

/** Moves the first `count` bins to the left in turn, and notes every cut that beats the bar. */
export function scanBins(
  node: NodeRows,
  bins: Float64Array,
  offsets: Int32Array,
  count: number,
  left: Float64Array,
  cut: Cut,
): void {
  for (let at = 0; at < count - 1; at++) {
    addTotals(left, bins, offsets[at], node.stride);
    const merit = node.meritOf(left);
    if (merit > cut.bar) cut.improve(at, merit, node);
  }
}
