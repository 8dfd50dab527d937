import { useCall } from '#renderer/app/use-call.ts';
import { Loaded } from '#renderer/ui/index.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { Candidate } from '#shared/model/splits.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import styles from './explorer.module.css';
import { LevelChart } from './level-chart.tsx';
import { ThresholdChart } from './threshold-chart.tsx';

/** Held while a curve is computed, so that what lies below does not jump. */
const WAITING_HEIGHT = 200;

interface ColumnChartProps {
  grown: GrownTree;
  node: number;
  candidate: Candidate;
}

export function ColumnChart({ grown: { id, revision, model }, node, candidate }: ColumnChartProps) {
  const { column } = candidate;
  const call = useCall('splits.curve', { treeId: id, node, column }, { revision });
  return (
    <div className={styles.waiting} style={{ minHeight: call.data ? 0 : WAITING_HEIGHT }}>
      <Loaded call={call}>
        {(curve) =>
          curve.kind === 'levels' ? (
            <LevelChart model={model} column={column} curve={curve} />
          ) : (
            <ThresholdChart
              criterion={candidate.c45 ? measureOf(model.recipe.criterion) : model.recipe.criterion}
              candidate={candidate}
              curve={curve}
            />
          )
        }
      </Loaded>
    </div>
  );
}
