import { inheritance, splitOfChoice } from '#main/engine/editing/choice.ts';
import { Previewer } from '#main/engine/editing/previewer.ts';
import type { Direction } from '#main/store/history-store.ts';
import type { Workspace } from '#main/store/workspace.ts';
import { steeredBy, testShareOf } from '#shared/model/settings.ts';
import { InputError } from '#shared/problem.ts';
import type { Handler, Handlers } from '../context.ts';
import { checkAlgorithm, getAutomatic, getEditable, judge } from './editable.ts';
import { fingerprint, getExperiment, getTree, saveChange, followingTarget } from './stored-tree.ts';
import { trainOn } from './training.ts';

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

/** A step is too small to be worth a worker's copying, so only the preparing runs in one. */
const inHand = new WeakMap<Workspace, { key: string; previewer: Promise<Previewer> }>();

export const previewSplit: Handler<'edits.preview'> = async (request, context) => {
  const { node, revision } = request;
  const grown = await getEditable(context, request);
  const standing = { experiment: await getExperiment(context, grown), model: grown.model };
  const split = splitOfChoice(standing.experiment, request.split);
  const heirs = inheritance(grown.model.tree, node, split);
  const key = JSON.stringify([revision, node, split.feature, heirs]);
  const held = inHand.get(context.workspace);
  // The call that began preparing may since have been cancelled.
  const ready = held?.key === key && (await held.previewer.catch(() => null));
  if (ready) return ready.preview(split);
  context.signal.throwIfAborted();
  const previewer = context
    .run('prepareTrial', { ...standing, node, feature: split.feature, heirs })
    .then((trial) => new Previewer(standing, node, trial));
  inHand.set(context.workspace, { key, previewer });
  return (await previewer).preview(split);
};

function stepping(direction: Direction): Handler<'edits.undo'> & Handler<'edits.redo'> {
  return ({ treeId }, context) => {
    followingTarget(context, treeId, () => context.workspace.history.step(treeId, direction));
    return getTree(context, treeId);
  };
}

export const editHandlers = {
  'edits.setAside': setAside,
  'edits.apply': editTree,
  'edits.preview': previewSplit,
  'edits.undo': stepping('undo'),
  'edits.redo': stepping('redo'),
  'edits.openTest': openTest,
} satisfies Partial<Handlers>;
