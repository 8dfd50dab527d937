import { expect, test } from 'vitest';
import { setUp } from '../support/session.ts';

const sparing = (session, more) =>
  session.change('trees.regrow', {
    settings: { ...session.tree.settings, ...more },
    sparesEdits: true,
  });

test('only a change that would undo an edit is held back', async () => {
  const session = await setUp();
  await session.edit(0, 'lock');
  await sparing(session, { maxDepth: 3 });
  await session.edit(1, 'split', { column: 'visits', test: 1 });
  const { revision } = session.tree;
  expect((await sparing(session, {})).revision).toBe(revision);
  await sparing(session, { threshold: { kind: 'by-eye', share: 0.3 } });
  await expect(sparing(session, { maxDepth: 2 })).rejects.toThrow(
    /without your edits by hand, except for 1 locked split/,
  );
  expect((await session.ask('trees.get')).editing.edits.at(-1).branches[0].column).toBe('visits');
});

test('an edit made while the tree regrows is not overwritten', async () => {
  const session = await setUp();
  const { context } = session;
  const { run } = context;
  context.run = async (name, input) => {
    if (name === 'train') {
      context.run = run;
      await session.edit(0, 'prune');
    }
    return run(name, input);
  };
  await expect(sparing(session, { maxDepth: 2 })).rejects.toThrow(/without your edits/);
  expect((await session.ask('trees.get')).model.tree.size).toBe(1);
});
