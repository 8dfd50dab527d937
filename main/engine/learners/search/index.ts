import { growTree } from '../../growth/grow.ts';
import { withRequestedRule } from '../../validation/decision-rule.ts';
import type { FitContext, Learner } from '../../validation/learner.ts';
import type { TrainingInput } from '../../validation/options.ts';
import { stepTask } from './lane.ts';
import { questTask } from './quest.ts';
import { searchTrees, type Found } from './search.ts';

/** Its trees are small, and too slow to find again for every fold, so their own leaves judge a rule. */
export async function searchAndDecide(
  input: TrainingInput,
  rowSets: Uint32Array[],
  context: FitContext,
): Promise<Found[]> {
  const { data, options } = input;
  const found = await searchTrees(data, rowSets, { ...options, search: options.search! }, context);
  return found.map((each, at) => withRequestedRule(input, rowSets[at], each));
}

export const search: Learner = {
  name: 'search',
  fit: async (input, rows, context) => (await searchAndDecide(input, [rows], context))[0],
  fitTogether: searchAndDecide,
  grow: growTree,
  tasks: [questTask, stepTask],
};
