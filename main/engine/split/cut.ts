import { NONE } from '#shared/model/tree.ts';
import type { NodeRows } from './node-rows.ts';

/** The best cut found so far in one column. */
export class Cut {
  /** What the next cut must beat. */
  bar = -Infinity;
  merit = -Infinity;
  drop = -Infinity;
  /** The position of the last row or bin on the left; NONE until a cut is found. */
  at = NONE;

  reset(bar: number): void {
    this.bar = bar;
    this.at = NONE;
  }

  improve(at: number, merit: number, node: NodeRows): void {
    this.at = at;
    this.merit = merit;
    this.drop = merit * node.divisor;
    this.bar = merit + node.tie;
  }
}
