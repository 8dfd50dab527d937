import type { Trained } from '#shared/model/grown-tree.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { EngineContext } from './context.ts';
import { prepareBasis } from './explore/basis.ts';
import { fit } from './fit.ts';
import { assess } from './score/assess.ts';
import { foldTask, overFolds } from './score/fit-folds.ts';
import type { Table } from './table/table.ts';

export async function train(
  table: Table,
  settings: TreeSettings,
  context: EngineContext,
): Promise<Trained> {
  const started = performance.now();
  const basis = await prepareBasis(table, settings, context);
  const fitted = await fit(basis.data, basis.scheme.grown, basis.plan, context.crew, (fraction) =>
    context.onProgress({ phase: 'growing', fraction }),
  );
  const assessed = assess(basis, fitted, await overFolds(foldTask, basis, context));
  return { ...assessed, settings, fitSeconds: (performance.now() - started) / 1000 };
}
