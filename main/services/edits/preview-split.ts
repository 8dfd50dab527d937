import { inheritance, splitOfChoice } from '#main/engine/editing/choice.ts';
import { Previewer } from '#main/engine/editing/previewer.ts';
import type { Workspace } from '#main/store/workspace.ts';
import type { Handler } from '../context.ts';
import { getExperiment } from '../trees/get-tree.ts';
import { getEditable } from './editable.ts';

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
