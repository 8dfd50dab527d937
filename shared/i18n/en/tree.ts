import { counted } from './phrases.ts';

export const tree = {
  allRows: 'All rows',
  and: 'and',
  leafHeading: 'Leaf',
  leaf: (id: number) => `Leaf ${id}`,
  node: (id: number) => `Node ${id}`,
  rows: (count: string) => `${count} rows`,
  weight: (total: string) => `weight ${total}`,
  weighted: (by: string) => `Weighted by ${by}: shares, means and impurity follow the weights.`,
  measure: { gini: 'Gini', entropy: 'Entropy', 'squared-error': 'MSE' },
  numberedClass: (label: string) => `Class ${label}`,
  otherBranches: (count: number) => counted(count, 'other'),
  moreBranches: (count: number) => counted(count, 'more branch', 'more branches'),
  foldedLeaves: (count: number) => `+ ${counted(count, 'leaf', 'leaves')}`,
  name: (target: string) => `Decision tree for ${target}`,
  keys: 'Arrow keys move between nodes. Enter folds or opens one. Plus and minus zoom; 0 fits the window.',
  fold: 'Fold these branches away',
  nodesShown: (shown: number, all: number) =>
    shown === all
      ? 'The whole tree'
      : `Showing ${shown.toLocaleString('en')} of ${counted(all, 'node')}`,
  hint: 'Drag to move, scroll to zoom',
  byWeight: 'Bars, shares and means are by weight',
  controls: 'View of the tree',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit to window',
  openLevel: 'Open one more level',
  reset: 'Back to the first view',
  cutOff: (hidden: number, all: number) =>
    `${hidden.toLocaleString('en')} of the tree’s ${counted(all, 'leaf', 'leaves')} ${hidden === 1 ? 'is' : 'are'} not drawn.`,
};
