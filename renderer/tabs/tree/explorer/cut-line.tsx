import { DefaultZIndexes, usePlotArea, useXAxisScale, ZIndexLayer } from 'recharts';
import type { Candidate } from '#shared/model/splits.ts';
import { useAdjustment } from '../editing/trial.ts';

interface CutLineProps {
  candidate: Candidate;
}

/** It follows the handle on the gain curve, without the chart around it being drawn again. */
export function CutLine({ candidate }: CutLineProps) {
  const { condition } = candidate.branches[0];
  const own = 'threshold' in condition ? condition.threshold : undefined;
  const cut = useAdjustment(candidate)?.test ?? own;
  const area = usePlotArea();
  const toX = useXAxisScale();
  const x = typeof cut === 'number' ? toX?.(cut) : undefined;
  if (!area || x === undefined || x < area.x || x > area.x + area.width) return null;
  return (
    <ZIndexLayer zIndex={DefaultZIndexes.label}>
      <line
        x1={x}
        x2={x}
        y1={area.y}
        y2={area.y + area.height}
        stroke="var(--text)"
        strokeDasharray="3 3"
      />
    </ZIndexLayer>
  );
}
