import { useMemo } from 'react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { Distribution, Span } from '#shared/model/inspection.ts';
import type { Candidate, ColumnCurve } from '#shared/model/splits.ts';
import type { Model } from '#shared/model/tree.ts';
import { measureOf } from '#shared/tree/impurity.ts';
import { DistributionChart } from './distribution-chart.tsx';
import styles from './explorer.module.css';
import { LevelChart } from './level-chart.tsx';
import { ThresholdChart } from './threshold-chart.tsx';

/** Held while a curve is computed, so that what lies below does not jump. */
const WAITING_HEIGHT = { levels: 200, numbers: 390 };

interface ColumnChartProps {
  grown: GrownTree;
  node: number;
  candidate: Candidate;
}

export function ColumnChart({ grown: { id, revision, model }, node, candidate }: ColumnChartProps) {
  const { column, branches } = candidate;
  const isNumeric = ['number', 'date'].includes(branches[0].condition.type);
  const request = { treeId: id, node, column };
  const curveCall = useCall('splits.curve', request, { revision });
  const binsCall = useCall('insight.distribution', request, { revision, enabled: isNumeric });
  const isReady = curveCall.data && (binsCall.data || !isNumeric);
  const minHeight = isReady ? 0 : WAITING_HEIGHT[isNumeric ? 'numbers' : 'levels'];
  return (
    <div className={styles.waiting} style={{ minHeight }}>
      <Loaded call={curveCall}>
        {(curve) =>
          curve.kind === 'levels' ? (
            <LevelChart model={model} column={column} curve={curve} />
          ) : (
            <Loaded call={binsCall}>
              {(distribution) => <NumberCharts {...{ model, candidate, curve, distribution }} />}
            </Loaded>
          )
        }
      </Loaded>
    </div>
  );
}

interface NumberChartsProps {
  model: Model;
  candidate: Candidate;
  curve: Extract<ColumnCurve, { kind: 'thresholds' }>;
  distribution: Distribution;
}

/** The gain curve over the rows that it comes from, on one axis. */
function NumberCharts({ model, candidate, curve, distribution }: NumberChartsProps) {
  const { criterion } = model.recipe;
  const span = useMemo((): Span => {
    const places = [
      ...distribution.bins.flatMap(({ from, to }) => [from, to]),
      ...curve.points.map(({ threshold }) => threshold).filter(Number.isFinite),
    ];
    return [Math.min(...places), Math.max(...places)];
  }, [curve, distribution]);
  return (
    <>
      <ThresholdChart
        criterion={candidate.c45 ? measureOf(criterion) : criterion}
        candidate={candidate}
        curve={curve}
        span={span}
      />
      {distribution.bins.length > 0 && (
        <DistributionChart {...{ model, candidate, distribution, span }} />
      )}
    </>
  );
}
