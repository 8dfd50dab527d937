export const subViews = {
  label: 'Show the tree as',
  tree: 'Tree',
  leaves: 'Leaves',
  map: 'Map',
  whatIf: 'What if',
  steps: 'Steps',
  search: 'Find a better tree',
};
