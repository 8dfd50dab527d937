import { formatTest } from '#shared/formatting/conditions.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { Candidate } from '#shared/model/splits.ts';

const LEVELS_NAMED = 2;

/** A split without its column: “≤ 6.5”, “female | male”, “5 branches”. */
export function splitWords({ terms, impurity }: Messages, { branches }: Candidate): string {
  if (branches.length > 2) return impurity.branches(branches.length);
  const tests = branches.map(({ condition }) => formatTest(terms, condition, LEVELS_NAMED));
  return 'threshold' in branches[0].condition ? tests[0] : tests.join(' | ');
}
