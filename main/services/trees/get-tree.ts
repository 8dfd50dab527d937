import { settingsAsGrown, type Basis } from '#main/engine/explore/basis.ts';
import type { Workspace } from '#main/store/workspace.ts';
import type { GrownTree, TreeDetails } from '#shared/model/grown-tree.ts';
import type { Model } from '#shared/model/tree.ts';
import type { Context } from '../context.ts';
import { runOnTable } from './run-on-table.ts';

interface TreeInHand {
  revision: string;
  model: Model;
  basis?: Basis;
}

/** The tree last used stays unpacked, since the window asks about one tree many times over. */
const inHand = new WeakMap<Workspace, TreeInHand>();

export async function getTree(context: Context, treeId: number, known?: Model): Promise<GrownTree> {
  const stored = context.workspace.trees.get<unknown, TreeDetails>(treeId);
  const { id, datasetId, name, details } = stored;
  const revision = `${id}.${stored.revision}`;
  let held = inHand.get(context.workspace);
  if (held?.revision !== revision) {
    const model = known ?? (await context.run('unpackModel', { bytes: stored.model, name }));
    inHand.set(context.workspace, (held = { revision, model }));
  }
  return { ...details, id, datasetId, name, revision, model: held.model };
}

export async function getBasis(context: Context, grown: GrownTree): Promise<Basis> {
  const latest = inHand.get(context.workspace);
  const held = latest?.revision === grown.revision ? latest : undefined;
  const settings = settingsAsGrown(grown.settings, grown.model);
  const basis =
    held?.basis ??
    (await runOnTable(context, grown.datasetId, settings, (input) =>
      context.run('prepareBasis', input),
    ));
  if (held) held.basis = basis;
  return basis;
}
