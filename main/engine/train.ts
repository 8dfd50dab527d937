import type { Trained } from '#shared/model/grown-tree.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { EngineContext } from './context.ts';
import { prepareBasis, type Basis } from './explore/basis.ts';
import { fit } from './fit.ts';
import { assess } from './score/assess.ts';
import { foldTask, overFolds } from './score/fit-folds.ts';
import { assessTrees, searchBasis } from './search/search-basis.ts';
import { firstSketch, sketchOf } from './sketch.ts';
import type { Table } from './table/table.ts';

export async function train(
  table: Table,
  settings: TreeSettings,
  context: EngineContext,
): Promise<Trained> {
  const startedAt = performance.now();
  const basis = await prepareBasis(table, settings, context);
  const sketch = context.wantsSketches && (await firstSketch(basis, context.crew));
  if (sketch) context.onProgress({ phase: 'growing', fraction: 0, sketch });
  const { search } = basis.plan;
  const assessed = search
    ? await assessTrees(basis, await searchBasis(basis, search, { startedAt, ...context }), context)
    : await growAndAssess(basis, context);
  return { ...assessed, settings, fitSeconds: (performance.now() - startedAt) / 1000 };
}

async function growAndAssess(basis: Basis, context: EngineContext) {
  const { crew, onProgress, wantsSketches } = context;
  const fitted = await fit(basis.data, basis.scheme.grown, basis.plan, crew, (fraction) =>
    onProgress({ phase: 'growing', fraction }),
  );
  if (wantsSketches) onProgress({ phase: 'scoring', fraction: 0, sketch: sketchOf(basis, fitted) });
  return assess(basis, fitted, await overFolds(foldTask, basis, context));
}
