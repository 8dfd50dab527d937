import { isDeepStrictEqual } from 'node:util';
import type { BetterTree } from '#main/engine/editing/find-better.ts';
import type { GrownTree, Trained } from '#shared/model/grown-tree.ts';
import { declarationOf } from '#shared/model/learners.ts';
import { type TreeSettings, editingHoldout, testShareOf } from '#shared/model/settings.ts';
import { InputError } from '#shared/problem.ts';
import { withRule } from '#shared/tree/decision.ts';
import type { Context } from '../context.ts';
import { assessEdited, regrowthOf } from './editable.ts';
import { runOnTable, getExperiment, onTree } from './experiment.ts';
import { changesOnlyThreshold, retrain } from './training.ts';

/** A searched tree keeps the old one's validation rows, and its edits only as far as they are locked. */
export async function searchFrom(
  context: Context,
  grown: GrownTree,
  settings: TreeSettings,
): Promise<BetterTree> {
  const { datasetId, model, editing } = grown;
  const old = { model, locked: editing?.locked ?? [] };
  const result = await runOnTable(context, datasetId, settings, (input) =>
    context.run('findBetter', { ...input, old }),
  );
  const { locked, on, searched } = result;
  if (locked.length === 0 && on.kind !== 'validation') return result;
  const found = searched.model;
  const history =
    locked.length === 0
      ? { edits: [], automatic: found, before: null }
      : {
          edits: [...(editing?.edits ?? []), regrowthOf(found)],
          // A search without the locks would take as long again.
          automatic: null,
          before: await onTree(context, grown),
        };
  const outcome = { model: found, locked, ...history };
  return { ...result, searched: await assessEdited(context, { ...searched, datasetId }, outcome) };
}

/** Only locked splits outlast a change of settings. Validation rows stay validation rows. */
export async function regrowEdited(
  context: Context,
  old: GrownTree,
  asked: TreeSettings,
  sparesEdits = false,
): Promise<Trained> {
  const { datasetId } = old;
  const { locked = [], edits = [] } = old.editing ?? {};
  const testShare = testShareOf(old.settings);
  const settings =
    asked.validation?.kind === 'holdout'
      ? { ...asked, validation: editingHoldout(asked.validation.share, testShare) }
      : asked;
  const keepsRows = partitionKey(settings) === partitionKey(old.settings);
  if (!keepsRows && testShare > 0) throw new InputError('test-fixes-rows', {});
  if (!keepsRows && locked.length > 0) throw new InputError('locks-fix-rows', {});

  const keepsEdits = changesOnlyThreshold(old.settings, settings);
  if (sparesEdits && !keepsEdits) checkNoEditGoes(old);
  if (!declarationOf(settings).isGreedy && !keepsEdits)
    return (await searchFrom(context, old, settings)).searched;

  const before = keepsRows ? await onTree(context, old) : null;
  const trained = await retrain(context, old, settings);
  if (!keepsEdits && locked.length === 0 && trained.validation?.on.kind !== 'validation')
    return trained;
  const automatic = trained.model;
  const tree = { ...trained, datasetId };
  if (keepsEdits) {
    // A searched tree's leaves keep their own labels until a rule replaces them.
    const { decision } = automatic.tree;
    const isSameRule = isDeepStrictEqual(old.model.tree.decision, decision);
    const model = isSameRule
      ? old.model
      : { ...old.model, tree: withRule(old.model.tree, decision) };
    return assessEdited(context, tree, { model, locked, edits, automatic, before });
  }
  const shaped =
    locked.length === 0
      ? { model: automatic, locked }
      : await context.run('keepLocks', {
          experiment: await getExperiment(context, tree),
          automatic,
          old: { model: old.model, locked },
        });
  const kept = locked.length === 0 ? [] : [...edits, regrowthOf(shaped.model)];
  return assessEdited(context, tree, { ...shaped, edits: kept, automatic, before });
}

/** Fails if regrowing the tree would undo an edit: any since it was last regrown, but for a lock. */
export function checkNoEditGoes({ editing }: GrownTree): void {
  const { edits = [], locked = [] } = editing ?? {};
  const kinds = edits.map(({ kind }) => kind);
  const isShaped = kinds.some((kind) => !['regrow', 'lock', 'unlock'].includes(kind));
  const since = kinds.slice(kinds.lastIndexOf('regrow') + 1);
  if (isShaped && since.some((kind) => kind !== 'lock'))
    throw new InputError('edits-would-go', { locked: locked.length });
}

/** The same for any two settings that set the same rows aside, to predict the same thing. */
function partitionKey(settings: TreeSettings): string {
  const { target, targetStep, task, where = [], weight, seed = 0, validation } = settings;
  return JSON.stringify([
    target,
    targetStep,
    task,
    where,
    weight,
    seed,
    validation,
    settings.group,
    settings.time,
  ]);
}
