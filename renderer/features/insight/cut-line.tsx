import { ReferenceLine } from 'recharts';
import type { Candidate } from '#shared/model/splits.ts';
import { useAdjustment } from '../shaping/trial.ts';

interface CutLineProps {
  candidate: Candidate;
}

/** It follows the handle on the gain curve, without the chart around it being drawn again. */
export function CutLine({ candidate }: CutLineProps) {
  const { condition } = candidate.branches[0];
  const own = 'threshold' in condition ? condition.threshold : undefined;
  const cut = useAdjustment(candidate)?.test ?? own;
  return (
    typeof cut === 'number' && <ReferenceLine x={cut} stroke="var(--text)" strokeDasharray="3 3" />
  );
}
