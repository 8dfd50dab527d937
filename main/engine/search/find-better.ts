import type { Aimed, SearchFindings } from '#shared/model/search.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { EngineContext } from '../context.ts';
import type { Shaped } from '../edit/apply-edit.ts';
import { stemOf } from '../edit/keep-locks.ts';
import { listShoots } from '../edit/refit.ts';
import { prepareBasis } from '../explore/basis.ts';
import type { Answers } from '../score/unseen-answers.ts';
import type { Table } from '../table/table.ts';
import { pooledAnswers } from './pooled-answers.ts';
import { assessTrees, searchBasis } from './search-basis.ts';
import { scoreSizes, sizesBetween } from './sizes.ts';

export interface BetterTree extends SearchFindings {
  aimed: Aimed;
  /** The answers behind its score. */
  answers: Answers;
  /** The searched tree's locked nodes. */
  locked: number[];
}

/** Searches around the locks of `old`, and sets the tree beside the greedy one at several sizes. */
export async function findBetter(
  table: Table,
  settings: TreeSettings,
  context: EngineContext,
  old?: Shaped,
): Promise<BetterTree> {
  const startedAt = performance.now();
  const basis = await prepareBasis(table, settings, context);
  const stem = old?.locked.length ? stemOf(basis, old) : undefined;
  const found = await searchBasis(
    basis,
    { ...basis.plan.search!, stem },
    { startedAt, ...context },
  );
  const fitSeconds = (performance.now() - startedAt) / 1000;
  const { aimed } = found[0].quest.ground;
  const { on } = basis.scheme;
  const { rows, answers: predicted } = pooledAnswers(basis, found);
  const fewest = stem ? listShoots(stem).filter(({ rule }) => !rule).length : 2;
  const { maxLeaves } = basis.plan;
  return {
    searched: { ...(await assessTrees(basis, found, context)), settings, fitSeconds },
    aimed,
    answers: { rows, predicted },
    locked: found[0].locked,
    on,
    rows: rows.length,
    sizes: await scoreSizes(basis, found, sizesBetween(fewest, maxLeaves), context),
  };
}
