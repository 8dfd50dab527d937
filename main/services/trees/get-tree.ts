import { createHash } from 'node:crypto';
import { settingsAsGrown, type Basis } from '#main/engine/explore/basis.ts';
import type { StoredTree } from '#main/store/tree-store.ts';
import type { Workspace } from '#main/store/workspace.ts';
import type { TestShare } from '#shared/model/edits.ts';
import type { GrownTree, TreeDetails } from '#shared/model/grown-tree.ts';
import { testShareOf } from '#shared/model/settings.ts';
import type { Model } from '#shared/model/tree.ts';
import { withValueRules } from '#shared/model/reading.ts';
import type { Context } from '../context.ts';
import { getDataset } from '../datasets/get-dataset.ts';
import { LastKept } from '../last-kept.ts';
import { runOnTable } from './run-on-table.ts';

export type Footing = Pick<GrownTree, 'datasetId' | 'settings' | 'model'>;

/** The tree last used stays unpacked, since the window asks about one tree many times over. */
const inHand = new WeakMap<Workspace, { revision: string; model: Model; test?: TestShare }>();
/** The last two, since a tree is explored under its own settings and previewed under an edit's. */
const basesInHand = new LastKept<Basis>(2);

export async function getTree(context: Context, treeId: number, known?: Model): Promise<GrownTree> {
  const { trees, history } = context.workspace;
  const stored = trees.get<unknown, TreeDetails>(treeId);
  const { id, datasetId, name, details } = stored;
  const revision = `${id}.${stored.revision}`;
  const steps = { canUndo: history.can(id, 'undo'), canRedo: history.can(id, 'redo') };
  let held = inHand.get(context.workspace);
  if (held?.revision !== revision) {
    const bare = known ?? (await context.run('unpackModel', { bytes: stored.model, name }));
    const model = withValueRules(bare, getDataset(context, datasetId).reading);
    inHand.set(context.workspace, (held = { revision, model }));
  }
  const { model } = held;
  if (held.test?.state !== 'opened') held.test = await testOf(context, stored, model);
  return { ...details, ...steps, id, datasetId, name, revision, model, test: held.test ?? null };
}

export function fingerprint({ model }: { model: Uint8Array }): string {
  return createHash('sha256').update(model).digest('hex');
}

async function testOf(
  context: Context,
  stored: StoredTree<unknown, TreeDetails>,
  model: Model,
): Promise<TestShare | undefined> {
  const { datasetId, details, testedAs } = stored;
  const share = testShareOf(details.settings);
  if (share === 0) return undefined;
  if (testedAs === null) return { state: 'sealed', share };
  const basis = await getBasis(context, { datasetId, settings: details.settings, model });
  const evaluation = await context.run('scoreTest', { basis, model, share });
  return { state: 'opened', share, evaluation, changedSince: testedAs !== fingerprint(stored) };
}

export async function getBasis(context: Context, tree: Footing): Promise<Basis> {
  const settings = settingsAsGrown(tree.settings, tree.model);
  const key = JSON.stringify([tree.datasetId, settings]);
  const held = basesInHand.get(context.workspace, key);
  if (held) return held;
  const basis = await runOnTable(context, tree.datasetId, settings, (input) =>
    context.run('prepareBasis', input),
  );
  return basesInHand.keep(context.workspace, key, basis);
}
