export const subViews = {
  label: 'Show the tree as',
  tree: 'Tree',
  leaves: 'Leaves',
  whatIf: 'What if',
  steps: 'Steps',
};
