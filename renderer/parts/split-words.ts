import type { Messages } from '#shared/i18n/en/index.ts';
import type { Candidate, Condition } from '#shared/model/splits.ts';
import { formatTest } from '#shared/wording/conditions.ts';

const LEVELS_NAMED = 3;

/** A split without its column. Of two sides, the one that is quicker to read names it. */
export function splitWords(text: Messages, { branches }: Candidate): string {
  if (branches.length > 2) return text.splits.branchCount(branches.length);
  const [first, second] = branches.map(({ condition }) => condition);
  const condition = levelCount(second) < levelCount(first) ? second : first;
  const test = formatTest(text.terms, condition, LEVELS_NAMED);
  return condition.test === 'in' ? `= ${test}` : test;
}

function levelCount(condition: Condition): number {
  return condition.test === 'in' ? condition.levels.length : 0;
}
