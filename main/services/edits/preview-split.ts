import { inheritance, ruleOfChoice } from '#main/engine/edit/choice.ts';
import { Previewer } from '#main/engine/edit/previewer.ts';
import type { Workspace } from '#main/store/workspace.ts';
import type { Handler } from '../context.ts';
import { getBasis } from '../trees/get-tree.ts';
import { getEditable } from './editable.ts';

/** A step is too small to be worth a worker's copying, so only the preparing runs in one. */
const inHand = new WeakMap<Workspace, { key: string; previewer: Promise<Previewer> }>();

export const previewSplit: Handler<'edits.preview'> = async (request, context) => {
  const { node, revision, split } = request;
  const grown = await getEditable(context, request);
  const standing = { basis: await getBasis(context, grown), model: grown.model };
  const rule = ruleOfChoice(standing.basis, split);
  const heirs = inheritance(grown.model.tree, node, rule);
  const key = JSON.stringify([revision, node, rule.feature, heirs]);
  const held = inHand.get(context.workspace);
  // The call that began preparing may since have been cancelled.
  const ready = held?.key === key && (await held.previewer.catch(() => null));
  if (ready) return ready.preview(rule);
  context.signal.throwIfAborted();
  const previewer = context
    .run('prepareTrial', { ...standing, node, feature: rule.feature, heirs })
    .then((trial) => new Previewer(standing, node, trial));
  inHand.set(context.workspace, { key, previewer });
  return (await previewer).preview(rule);
};
