import { counted, quote } from './phrases.ts';

export const shaping = {
  shapeNode: 'Shape this node',
  preview: 'Preview of the split',
  threshold: 'Threshold',
  thresholdOn: (column: string) => `Threshold on ${column}`,
  mistyped: {
    number: 'Type a number, such as 12 or 0.5.',
    date: 'Type a date as year-month-day, such as 2020-01-31.',
  },
  oneWay: 'All rows would go the same way, which is no split.',
  liveScore: {
    validation: (score: string) => `${score}, validation`,
    training: (score: string) => `${score}, training`,
  },
  ownSplit: (column: string, score: string, best: string) =>
    `This split on ${quote(column)} has ${score}. The best on this column has ${best}.`,
  levels: {
    move: 'Move levels',
    hint: 'Send each level down a branch, then press “Use this split”.',
    find: 'Find a level',
    sides: ['Left', 'Right'],
    branchOf: (level: string) => `Branch of ${level}`,
  },
  useSplit: 'Use this split',
  prune: 'Prune here',
  grow: 'Grow',
  growStep: 'Grow one step',
  growSubtree: 'Grow the whole subtree',
  regrowSubtree: 'Regrow the whole subtree',
  lock: 'Lock',
  unlock: 'Unlock',
  locked: 'Locked split',
  lockHint: 'Regrowing keeps a locked split and the path to it',
  needsCart: 'A C4.5 tree cannot be shaped by hand.',
  switchToCart: 'Switch to CART',

  undo: 'Undo',
  redo: 'Redo',
  shapeByHand: 'Shape by hand',
  edits: 'Edits',
  editCount: (count: number) => counted(count, 'edit'),
  howTo:
    'Select a node and pick one of its rival splits. Drag or type a threshold, or move levels, then press “Use this split”.',
  saved: 'Edits are saved as you make them, can be undone, and are listed in the report.',
  bareRoot: 'Start from a bare root',

  setAside: {
    open: 'Set rows aside…',
    title: 'Set rows aside',
    offer: 'Set rows aside before editing?',
    why: 'This tree was grown on all rows, so none is left to test an edit on, and a cross-validated score does not carry over to an edited tree.',
    what: 'Setting rows aside regrows the tree on the rest.',
    losesEdits: 'The regrown tree replaces your edits; Undo brings them back.',
    validationShare: 'Validation rows',
    validationHint: 'They score each edit as you make it.',
    sealTest: 'Also seal test rows, for one fair score at the end',
    testShare: 'Test rows',
    testHint: 'Nothing is scored on them until you open them.',
    decline: 'Edit with training scores',
    accept: 'Set rows aside',
    editNotMade:
      'Rows are set aside. The regrown tree differs at that node, so make the edit again.',
  },

  change: {
    lastEdit: 'Last edit',
    againstAutomatic: 'Against automatic',
    beforeEdit: 'the tree before the last edit',
    automatic: (leaves: string) => `the automatic tree of ${leaves}`,
    verdict: {
      better: 'better',
      worse: 'worse',
      unclear: 'too close to call',
      same: 'same predictions',
      untested: 'training rows only',
    },
    interval: (low: string, high: string) => `(95%: ${low} to ${high})`,
    scores: (score: string, rows: string, after: string, before: string, other: string) =>
      `${score} on ${rows} is ${after}, against ${before} for ${other}.`,
    meaning: {
      better: 'The whole interval lies above zero, so the gain is unlikely to be chance.',
      worse: 'The whole interval lies below zero, so the loss is unlikely to be chance.',
      unclear: 'The interval holds zero, so these rows cannot tell which tree is better.',
      same: 'The two trees give the same answer for every one of these rows.',
      untested: 'The tree has seen these rows, so this proves nothing. Set rows aside to find out.',
    },
    paired:
      'The interval is paired: both trees are scored on the same rows. The more edits these rows steer, the more they flatter the tree.',
  },

  test: {
    title: 'Test rows',
    changed: 'Test rows, changed since',
    looks: (count: number) => counted(count, 'look'),
    sealed: 'sealed',
    leftOut: 'Test rows are left out.',
    sealedHint: (share: string) =>
      `${share} of the rows are sealed, and left out of a node’s rows and their export. Open them when the tree is finished: every tree that is scored on them counts as a look, and the report gives the count.`,
    open: 'Open the test rows',
    fair: 'These rows neither grew the tree nor steered its edits.',
    changedSince: 'The tree changed after these rows were opened, so this score may flatter it.',
  },
};
