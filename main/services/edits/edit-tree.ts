import { steeredBy, testShareOf } from '#shared/model/settings.ts';
import { InputError } from '#shared/problem.ts';
import type { Handler } from '../context.ts';
import { fingerprint, getExperiment, getTree } from '../trees/get-tree.ts';
import { saveChange } from '../trees/save-tree.ts';
import { trainOn } from '../trees/train-on.ts';
import { checkAlgorithm, getAutomatic, getEditable, judge } from './editable.ts';

export const setAside: Handler<'edits.setAside'> = async ({ treeId, ...shares }, context) => {
  const { datasetId, revision, settings: old } = await getTree(context, treeId);
  checkAlgorithm(old);
  if (testShareOf(old) > 0) throw new InputError('test-fixes-rows', {});
  const settings = { ...old, validation: steeredBy(shares.validationShare, shares.testShare) };
  const { model, fitSeconds } = await trainOn(context, datasetId, settings);
  const outcome = { model, automatic: model, locked: [], edits: [], before: null };
  const trained = await judge(context, { datasetId, settings, fitSeconds }, outcome);
  return saveChange(context, treeId, trained, revision);
};

export const editTree: Handler<'edits.apply'> = async (request, context) => {
  const { treeId, revision, node, edit } = request;
  const grown = await getEditable(context, request);
  const { locked = [], edits = [] } = grown.editing ?? {};
  const before = { experiment: await getExperiment(context, grown), model: grown.model };
  const { record, ...shaped } = await context.run('applyEdit', { ...before, locked, node, edit });
  const automatic = await getAutomatic(context, grown);
  const outcome = { ...shaped, edits: [...edits, record], automatic, before };
  return saveChange(context, treeId, await judge(context, grown, outcome), revision);
};

export const openTest: Handler<'edits.openTest'> = async ({ treeId }, context) => {
  const grown = await getTree(context, treeId);
  if (grown.test?.state === 'sealed')
    context.workspace.trees.markTested(treeId, fingerprint(grown));
  return getTree(context, treeId);
};
