import type { Arrangement } from '../grow/arrangement.ts';
import type { SplitRules } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';
import { Histogram } from './histogram.ts';
import { LevelSearch } from './level-search.ts';
import { NodeRows } from './node-rows.ts';
import type { Split } from './split.ts';
import { ThresholdSearch } from './threshold-search.ts';

/** Searches the columns for the best split of `node`, which must be loaded and not pure. */
export class Splitter {
  readonly node: NodeRows;
  readonly #orders: Uint32Array[];
  readonly #thresholds: ThresholdSearch;
  readonly #levels: LevelSearch;

  constructor(data: TrainingSet, rules: SplitRules, { rows, orders }: Arrangement) {
    const histogram = new Histogram();
    this.node = new NodeRows(data, rules, rows);
    this.#orders = orders;
    this.#thresholds = new ThresholdSearch(this.node, histogram);
    this.#levels = new LevelSearch(this.node, histogram);
  }

  /** One column's best split, if it beats the one in hand by more than a tie. */
  bestOn(feature: number, inHand: Split | null = null): Split | null {
    const input = this.node.data.inputs[feature];
    const bar = inHand ? inHand.merit + this.node.tie : -Infinity;
    if (input.kind === 'levels') return this.#levels.best(feature, input, bar);
    return this.#thresholds.best(feature, input, this.#orders[feature], bar);
  }

  best(): Split | null {
    let best = null;
    for (let feature = 0; feature < this.#orders.length; feature++) {
      best = this.bestOn(feature, best) ?? best;
    }
    return best;
  }
}
