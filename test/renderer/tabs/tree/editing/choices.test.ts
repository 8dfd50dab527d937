import { expect, test } from 'vitest';
import {
  isSameChoice,
  moveLevel,
  withoutEmptyBranches,
} from '#renderer/tabs/tree/editing/choices.ts';

const column = 'port';

test('a level moved away and back leaves the split as it was', () => {
  const groups = [['C', 'Q'], ['S']];
  const moved = moveLevel(groups, 'C', 1);
  expect(moved).toEqual([['Q'], ['S', 'C']]);
  expect(isSameChoice({ column, test: groups }, { column, test: moved })).toBe(false);
  expect(isSameChoice({ column, test: groups }, { column, test: moveLevel(moved, 'C', 0) })).toBe(
    true,
  );
});

test('an emptied branch is dropped, and missing values keep theirs', () => {
  expect(withoutEmptyBranches({ column, test: [[], ['C'], []], missingBranch: 2 })).toEqual({
    column,
    test: [['C'], []],
    missingBranch: 1,
  });
  expect(withoutEmptyBranches({ column, test: [[], ['C', 'Q']] })).toBeNull();
});
