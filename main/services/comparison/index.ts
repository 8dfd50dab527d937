import type { comparisonChannels } from '#shared/contract/comparison.ts';
import { isEdited } from '#shared/model/grown-tree.ts';
import { InputError } from '#shared/problem.ts';
import type { Handler, Handlers } from '../context.ts';
import { getExperiment, getTree } from '../trees/get-tree.ts';
import { getAnswers, getCell } from './get-answers.ts';

const compareTrees: Handler<'trees.compare'> = async ({ treeId, rivalId }, context) => {
  const rival = await getTree(context, rivalId);
  const grown = await getTree(context, treeId);
  const isRival =
    rival.datasetId === grown.datasetId && rival.model.target.name === grown.model.target.name;
  if (!isRival || !grown.validation) throw new InputError('nothing-to-compare', {});

  const own = await getExperiment(context, rival);
  const experiment = await getExperiment(context, grown);
  const isRegrown = !(await context.run('shareFolds', [experiment, own]));
  if (isRegrown && isEdited(rival))
    return { obstacle: rival.validation ? 'edited-on-other-rows' : 'edited-on-all-rows' };
  const { validation, seed, group, time } = grown.settings;
  const settings = { ...rival.settings, validation, seed, group, time };
  const dealt = isRegrown ? await getExperiment(context, { ...rival, settings }) : own;
  const obstacle = await context.run('findMismatch', [experiment, dealt]);
  if (obstacle) return { obstacle };

  const first = await getAnswers(context, grown, experiment);
  const second = isRegrown
    ? await context.run('unseenAnswers', { experiment: { ...dealt, scheme: experiment.scheme } })
    : await getAnswers(context, rival, own);
  const outcome = await context.run('contest', { experiment, answers: [first, second] });
  return { ...outcome, obstacle: null, isRegrown };
};

export const comparisonHandlers: Handlers<keyof typeof comparisonChannels> = {
  'trees.compare': compareTrees,
  'matrix.leaves': async (cell, context) => context.run('cellLeaves', await getCell(context, cell)),
};
