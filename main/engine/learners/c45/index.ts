import { grower } from '../../growth/grow.ts';
import type { SplitMethod } from '../../growth/splitting/splitter.ts';
import { greedyLearner } from '../../validation/fit.ts';
import { prunePessimistically } from './pruning.ts';
import { C45Splitter } from './splitter.ts';
import { TrainingValues } from './training-values.ts';

const splitting: SplitMethod = {
  name: 'c45',
  sharesMissing: true,
  prepare(whole, treeRows, rules) {
    const training = new TrainingValues(whole, treeRows);
    return (data, arrangement) => new C45Splitter(data, rules, arrangement, training);
  },
};

export const c45 = greedyLearner({
  name: 'c45',
  splitting,
  grow: grower(splitting),
  prune: prunePessimistically,
});
