import type { Trained } from '#shared/model/grown-tree.ts';
import type { SearchResult } from '#shared/model/search.ts';
import { choicesOf } from '#shared/model/recipe.ts';
import { withoutSearch, type TreeSettings } from '#shared/model/settings.ts';
import type { EngineContext } from '../context.ts';
import type { Shaped } from '../edit/apply-edit.ts';
import { stemOf } from '../edit/keep-locks.ts';
import { listShoots } from '../edit/refit.ts';
import { prepareBasis } from '../explore/basis.ts';
import type { Fitted } from '../fit.ts';
import { truthOf } from '../score/assess.ts';
import { judgedOn, pairedChange } from '../score/paired.ts';
import type { Table } from '../table/table.ts';
import { pooledAnswers } from './pooled-answers.ts';
import { assessTrees, searchBasis } from './search-basis.ts';
import { scoreSizes, sizesBetween } from './sizes.ts';

export interface BetterTree extends SearchResult {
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
  const greedy = found.map(({ quest }) => quest.greedy);
  const fitSeconds = (performance.now() - startedAt) / 1000;
  const trained = async (trees: Fitted[], as: TreeSettings): Promise<Trained> => ({
    ...(await assessTrees(basis, trees, context)),
    settings: as,
    fitSeconds,
  });
  const { aimed } = found[0].quest.ground;
  const { on } = basis.scheme;
  const { rows, answers: before } = pooledAnswers(basis, greedy);
  const { answers: after } = pooledAnswers(basis, found);
  const change = pairedChange(truthOf(basis), rows, before, after, basis.data.groups, aimed);
  const fewest = stem ? listShoots(stem).filter(({ rule }) => !rule).length : 2;
  const { maxLeaves } = basis.plan;
  return {
    greedy: await trained(greedy, {
      ...withoutSearch(settings),
      ...choicesOf(greedy[0].recipe),
      maxLeaves,
    }),
    searched: await trained(found, settings),
    locked: found[0].locked,
    on,
    rows: rows.length,
    change: change?.verdict === 'same' ? change : judgedOn(on, change),
    sizes: await scoreSizes(basis, found, sizesBetween(fewest, maxLeaves), context),
  };
}
