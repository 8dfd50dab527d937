import { expect, test } from 'vitest';
import { matching, spellingOf, wordAt } from '#renderer/tabs/data/steps/completion.ts';

const NAMES = [
  { kind: 'column', name: 'Total amount' },
  { kind: 'column', name: 'months' },
  { kind: 'column', name: '나이' },
  { kind: 'function', name: 'month' },
];

test.each([
  ['1 + tot|', ['1 + [Total amount]']],
  ['mo| + 1', ['months + 1', 'month( + 1', '[Total amount] + 1']],
  ['mon|hs', ['months', 'month(']],
  ['[Total a|] / 2', ['[Total amount] / 2']],
  ['[mon| + [x]', ['months + [x]']],
  ['"a" = 나|', ['"a" = 나이']],
  ['x = "mon|', []],
  ['[months]|', []],
  ['months |', []],
  ['1e|', []],
])('%s completes to %j', (marked, completed) => {
  const formula = marked.replace('|', '');
  const word = wordAt(formula, marked.indexOf('|'));
  const found = word ? matching(NAMES, word) : [];
  expect(
    found.map((each) => formula.slice(0, word.from) + spellingOf(each) + formula.slice(word.to)),
  ).toEqual(completed);
});
