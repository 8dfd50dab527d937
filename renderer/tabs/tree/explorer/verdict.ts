import type { Criterion } from '#shared/model/options.ts';
import type { Candidate } from '#shared/model/splits.ts';
import { candidateScore, isEligible } from '#shared/tree/candidate-figures.ts';
import { measureOf, splitFigures } from '#shared/tree/impurity.ts';

/** Of the node's impurity. Scores nearer than this differ only by rounding. */
const NOISE = 1e-10;

export type Verdict = { score: number; gainsNothing: boolean } & (
  | { kind: 'alone' }
  | { kind: 'tie'; tied: string[] }
  | { kind: 'lead' | 'behind'; other: string; margin: number }
);

/** How the split that a node makes stands against the other columns' best, given best first. */
export function verdictOn(
  chosen: Candidate,
  ranked: readonly Candidate[],
  criterion: Criterion,
): Verdict {
  const noise = NOISE * splitFigures(chosen.branches, measureOf(criterion)).before;
  const score = candidateScore(chosen, criterion);
  const base = { score, gainsNothing: score <= noise };
  const others = ranked
    .filter((other) => other.column !== chosen.column && isEligible(other))
    .map((other) => ({ column: other.column, lead: score - candidateScore(other, criterion) }));
  if (others.length === 0) return { ...base, kind: 'alone' };

  const { column, lead } = others[0];
  if (Math.abs(lead) > noise) {
    return { ...base, kind: lead > 0 ? 'lead' : 'behind', other: column, margin: Math.abs(lead) };
  }
  const tied = others.filter((other) => Math.abs(other.lead) <= noise);
  return { ...base, kind: 'tie', tied: tied.map((other) => other.column) };
}
