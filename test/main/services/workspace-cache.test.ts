import { expect, test } from 'vitest';
import { WorkspaceCache } from '#main/services/workspace-cache.ts';
import type { Workspace } from '#main/store/workspace.ts';

test('the value kept longest ago goes first, and workspaces share none', () => {
  const [one, other] = [{}, {}] as Workspace[];
  const kept = new WorkspaceCache(2);
  for (const key of ['a', 'b', 'a', 'c']) kept.keep(one, key, key.toUpperCase());
  expect(['a', 'b', 'c'].map((key) => kept.get(one, key))).toEqual(['A', undefined, 'C']);
  expect(kept.get(other, 'a')).toBeUndefined();
});
