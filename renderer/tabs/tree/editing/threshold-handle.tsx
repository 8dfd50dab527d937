import type { KeyboardEvent, PointerEvent } from 'react';
import {
  DefaultZIndexes,
  usePlotArea,
  useXAxisInverseScale,
  useXAxisScale,
  useYAxisScale,
  ZIndexLayer,
} from 'recharts';
import { useText } from '#renderer/ui/index.ts';
import type { Candidate } from '#shared/model/splits.ts';
import { formatThreshold } from '#shared/wording/conditions.ts';
import { adjust, forgetAdjustment, useAdjustment } from './adjustment.ts';
import { nearestCut, stepCut, type Cut } from './cuts.ts';
import styles from './threshold-handle.module.css';

const STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowDown', -1],
  ['ArrowRight', 1],
  ['ArrowUp', 1],
  ['PageDown', -10],
  ['PageUp', 10],
  ['Home', -Infinity],
  ['End', Infinity],
]);

/** A slider that lies over a gain curve. It goes inside the chart. */
export function ThresholdHandle({ candidate, cuts }: { candidate: Candidate; cuts: Cut[] }) {
  const words = useText().editor;
  const area = usePlotArea();
  const toX = useXAxisScale();
  const toY = useYAxisScale();
  const fromX = useXAxisInverseScale();
  const adjustment = useAdjustment(candidate);
  if (!area || !toX || !toY || !fromX) return null;

  const { condition } = candidate.branches[0];
  const [lowest, highest] = [cuts[0].threshold, cuts[cuts.length - 1].threshold];
  const start = 'threshold' in condition ? condition.threshold : highest;
  const threshold = typeof adjustment?.test === 'number' ? adjustment.test : start;
  const x = Math.min(Math.max(toX(threshold) ?? 0, area.x), area.x + area.width);
  const y = toY(nearestCut(cuts, Math.min(highest, Math.max(lowest, threshold))).score);

  const moveTo = (cut: Cut) => {
    if (cut.threshold !== threshold) adjust(candidate, { test: cut.threshold });
  };
  const follow = ({ currentTarget, clientX, pointerId }: PointerEvent<SVGGElement>) => {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const left = currentTarget.ownerSVGElement?.getBoundingClientRect().left ?? 0;
    moveTo(nearestCut(cuts, Number(fromX(clientX - left))));
  };
  const grab = (event: PointerEvent<SVGGElement>) => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Escape') forgetAdjustment();
    const steps = STEPS.get(event.key);
    if (steps === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    moveTo(stepCut(cuts, threshold, steps));
  };

  return (
    <ZIndexLayer zIndex={DefaultZIndexes.label}>
      <g
        role="slider"
        tabIndex={0}
        aria-label={words.thresholdOn(candidate.column)}
        aria-valuemin={Math.min(lowest, threshold)}
        aria-valuemax={Math.max(highest, threshold)}
        aria-valuenow={threshold}
        aria-valuetext={`≤ ${formatThreshold(threshold, condition.type)}`}
        className={styles.handle}
        onPointerDown={grab}
        onPointerMove={follow}
        // The chart's tooltip would only repeat the preview, and slow it.
        onMouseMove={(event) => event.buttons > 0 && event.stopPropagation()}
        onKeyDown={onKeyDown}
      >
        <rect x={area.x} y={area.y} width={area.width} height={area.height} />
        <line x1={x} x2={x} y1={area.y} y2={area.y + area.height} />
        <circle cx={x} cy={y} r={11} className={styles.halo} />
        <circle cx={x} cy={y} r={6} className={styles.knob} />
      </g>
    </ZIndexLayer>
  );
}
