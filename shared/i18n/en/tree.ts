import { counted } from './phrases.ts';

export const tree = {
  allRows: 'All rows',
  and: 'and',
  rows: (count: string) => `${count} rows`,
  measure: { gini: 'Gini', entropy: 'Entropy', 'squared-error': 'MSE' },
  moreBranches: (count: number) => counted(count, 'more branch', 'more branches'),
  foldedLeaves: (count: number) => `+ ${counted(count, 'leaf', 'leaves')}`,
  name: (target: string) => `Decision tree for ${target}`,
  cutOff: (hidden: number, all: number) =>
    `${hidden.toLocaleString('en')} of the tree’s ${counted(all, 'leaf', 'leaves')} ${hidden === 1 ? 'is' : 'are'} not drawn.`,
};
