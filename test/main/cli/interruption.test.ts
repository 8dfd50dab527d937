import { expect, test } from 'vitest';
import { Interruption } from '#main/cli/progress.ts';

test('Ctrl-C is heard once, and only while a search runs', () => {
  const others = process.listeners('SIGINT');
  const ours = () => process.rawListeners('SIGINT').slice(others.length);
  const interruption = new Interruption();
  const reach = (...phases) =>
    phases.forEach((phase) => interruption.follow({ phase, fraction: 0 }));

  reach('reading');
  expect(ours()).toHaveLength(0);
  reach('searching', 'scoring');
  expect(ours()).toHaveLength(0);
  reach('searching', 'searching');
  expect(ours()).toHaveLength(1);
  expect(interruption.isWanted).toBe(false);

  ours()[0]('SIGINT');
  reach('searching');
  expect(interruption.isWanted).toBe(true);
  expect(ours()).toHaveLength(0);
});
