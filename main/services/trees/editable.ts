import type { OnTree } from '#main/core/tree-jobs.ts';
import type { EditedModel } from '#main/engine/editing/apply-edit.ts';
import type { EditRecord } from '#shared/model/edits.ts';
import type { GrownTree, Trained } from '#shared/model/grown-tree.ts';
import { editingHoldout } from '#shared/model/settings.ts';
import type { Model } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import type { Context } from '../context.ts';
import { WorkspaceCache } from '../workspace-cache.ts';
import { getExperiment, type TreeSource } from './experiment.ts';
import { getTree } from './stored-tree.ts';
import { trainAgain } from './training.ts';

/** Growing is repeatable, so the automatic tree is not stored: the last one is only cached. */
const automatics = new WorkspaceCache<Model>(1);
const keyOf = ({ datasetId, settings }: TreeSource): string =>
  JSON.stringify([datasetId, settings]);

/** The tree, under the settings that it has once it is edited. */
export async function getEditable(
  context: Context,
  { treeId, revision, node }: { treeId: number; revision: string; node: number },
): Promise<GrownTree> {
  const grown = await getTree(context, treeId);
  if (grown.revision !== revision) throw new InputError('tree-changed', {});
  if (node >= grown.model.tree.size) throw new InputError('no-such-node', {});
  const on = grown.validation?.on;
  if (on?.kind === 'validation') return grown;
  const validation =
    on?.kind === 'holdout' ? editingHoldout(on.share, 0) : ({ kind: 'none' } as const);
  return { ...grown, settings: { ...grown.settings, validation } };
}

export async function getAutomatic(context: Context, grown: GrownTree): Promise<Model> {
  if (!grown.editing) return grown.model;
  const held = automatics.get(context.workspace, keyOf(grown));
  if (held) return held;
  return (await trainAgain(context, grown.datasetId, grown.settings, grown.model.recipe)).model;
}

export function regrowthOf({ tree }: Model): EditRecord {
  return { kind: 'regrow', path: [], branches: [], leaves: leafCount(tree) };
}

interface Outcome extends EditedModel {
  edits: EditRecord[];
  /** Null leaves the comparison with it to the next edit. */
  automatic: Model | null;
  before: OnTree | null;
}

/** An edited tree with all its scores. */
export async function assessEdited(
  context: Context,
  { datasetId, settings, fitSeconds }: Pick<GrownTree, 'datasetId' | 'settings' | 'fitSeconds'>,
  { model, locked, edits, automatic, before }: Outcome,
): Promise<Trained> {
  const source = { datasetId, settings, model };
  if (automatic) automatics.keep(context.workspace, keyOf(source), automatic);
  const experiment = await getExperiment(context, source);
  const scored = await context.run('scoreEdited', { experiment, model, automatic, before });
  const { comparisons, ...assessed } = scored;
  return { ...assessed, settings, fitSeconds, editing: { edits, locked, ...comparisons } };
}
