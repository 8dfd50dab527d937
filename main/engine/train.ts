import type { Trained } from '#shared/model/grown-tree.ts';
import type { TreeSettings } from '#shared/model/settings.ts';
import type { EngineContext } from './context.ts';
import { prepareBasis } from './explore/basis.ts';
import { fit } from './fit.ts';
import { assess } from './score/assess.ts';
import { foldTask, overFolds } from './score/fit-folds.ts';
import { firstSketch, sketchOf } from './sketch.ts';
import type { Table } from './table/table.ts';

export async function train(
  table: Table,
  settings: TreeSettings,
  context: EngineContext,
): Promise<Trained> {
  const started = performance.now();
  const basis = await prepareBasis(table, settings, context);
  const { crew, onProgress, wantsSketches } = context;
  const sketch = wantsSketches && (await firstSketch(basis, crew));
  if (sketch) onProgress({ phase: 'growing', fraction: 0, sketch });
  const fitted = await fit(basis.data, basis.scheme.grown, basis.plan, crew, (fraction) =>
    onProgress({ phase: 'growing', fraction }),
  );
  if (wantsSketches) onProgress({ phase: 'scoring', fraction: 0, sketch: sketchOf(basis, fitted) });
  const assessed = assess(basis, fitted, await overFolds(foldTask, basis, context));
  return { ...assessed, settings, fitSeconds: (performance.now() - started) / 1000 };
}
