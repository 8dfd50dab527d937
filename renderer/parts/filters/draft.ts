import type { ColumnType } from '#shared/model/columns.ts';
import { filterSchema, type Filter, type Limit } from '#shared/model/steps.ts';

export const TESTS: Record<ColumnType, Filter['test'][]> = {
  number: ['range', 'missing', 'present'],
  date: ['range', 'missing', 'present'],
  category: ['in', 'not-in', 'contains', 'missing', 'present'],
  text: ['contains', 'in', 'not-in', 'missing', 'present'],
};

/** A filter as it is being typed. */
export interface Draft {
  test: Filter['test'];
  from: string;
  to: string;
  levels: string[];
  text: string;
}

/** Null while the draft is unfinished or wrong. */
export function filterOf(
  { name, type }: { name: string; type: ColumnType },
  draft: Draft,
): Filter | null {
  const { test, levels, text } = draft;
  const limitOf = (typed: string): Limit | undefined => {
    if (typed.trim() === '') return undefined;
    return type === 'date' ? typed : Number(typed);
  };
  const [atLeast, atMost] = [limitOf(draft.from), limitOf(draft.to)];
  const isBackwards = atLeast !== undefined && atMost !== undefined && atLeast > atMost;
  if (test === 'range' && (isBackwards || (atLeast ?? atMost) === undefined)) return null;
  const fields = {
    range: { atLeast, atMost },
    in: { levels },
    'not-in': { levels },
    contains: { text },
    missing: {},
    present: {},
  };
  return filterSchema.safeParse({ column: name, test, ...fields[test] }).data ?? null;
}
