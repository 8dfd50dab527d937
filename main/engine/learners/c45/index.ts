import { weigh } from '../../data/weights.ts';
import { flatten, kindFor } from '../../model/node.ts';
import { greedyLearner } from '../../validation/fit.ts';
import { growC45 } from './grow-c45.ts';
import { pruneC45 } from './prune-c45.ts';

export const c45 = greedyLearner({
  name: 'c45',
  async grow(unweighed, rows, rules, _executor, onShareDone) {
    const data = weigh(unweighed, rows, rules);
    return flatten(growC45(data, rows, rules, onShareDone), kindFor(data, true));
  },
  prune: pruneC45,
});
