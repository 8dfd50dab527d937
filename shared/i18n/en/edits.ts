import { formatPercent, formatScore } from '../../formatting/numbers.ts';
import type { ScoreChange } from '../../model/edits.ts';
import { counted, quote } from './phrases.ts';

const verdicts = {
  better: 'This tree is better, by more than noise.',
  worse: 'This tree is worse, by more than noise.',
  unclear: 'These rows cannot tell the two apart.',
  same: 'The two give the same answers.',
};

export const edits = {
  title: 'Edits by hand',
  validationRows: 'Validation rows',
  scoredOnEither: 'Scored on unseen rows or validation rows',
  setAsideTitle: 'Rows set aside',
  at: (rule: string | null, deed: string) =>
    `${rule === null ? 'At the root' : `Where ${rule}`}: ${deed}.`,
  deeds: {
    split: (split: string) => `split on ${split}`,
    adjust: (split: string) => `changed the split to ${split}`,
    prune: (_: string) => 'pruned to a leaf',
    'grow-step': (split: string) => `grew one step, on ${split}`,
    'grow-subtree': (_: string) => 'grew the subtree',
    lock: (split: string) => `locked the split on ${split}`,
    unlock: (split: string) => `unlocked the split on ${split}`,
  },
  replacing: {
    title: 'Replace your edits?',
    ways: 'Change a copy to keep both trees. If you replace the edits, Undo brings them back.',
    replace: 'Replace the edits',
    copy: 'Change a copy',
  },
  regrown: 'Regrown with other settings, keeping only locked splits.',
  none: 'Rows were set aside for editing, but this tree holds no edit by hand.',
  shaped: (count: number) => `The tree was shaped by hand, in ${counted(count, 'edit')}.`,
  steered: 'The validation rows steered these edits, so their score may flatter the tree.',
  untested: 'No rows were set aside, so all scores are training scores, which flatter the tree.',
  automatic: (name: string, rows: string, leaves: number, { before, after }: ScoreChange) =>
    `On ${rows}, ${name} is ${formatScore(after)}, against ${formatScore(before)} for the automatic tree of ${counted(leaves, 'leaf', 'leaves')} grown on the same rows.`,
  interval: (low: number, high: number, verdict: ScoreChange['verdict']) =>
    `The paired 95% interval of the difference is ${formatScore(low)} to ${formatScore(high)}. ${verdicts[verdict]}`,
  sealed: (share: number) =>
    `A test share of ${formatPercent(share)} is still sealed. No figure here uses it.`,
  tested: (name: string, score: string, rows: string) => `${name} is ${score} on ${rows}.`,
  looks: (count: number, isSealed: boolean) => {
    const taken = `Test rows of this data have had ${counted(count, 'look')}, one for each tree scored on them.`;
    if (isSealed) return `${taken} Sealing them again does not make them fresh.`;
    return count > 1 ? `${taken} The best of several looks flatters a tree.` : taken;
  },
  unchanged: 'The tree is as it was when the test share was opened.',
  changed:
    'The tree was changed after the test share was opened, so that score is no longer a fair test.',
};

export const editProblems = {
  'edit-needs-cart': (_: object) =>
    'A C4.5 tree cannot be edited or locked by hand, since it shares rows among its branches. Switch the algorithm to CART.',
  'edits-would-go': (p: { locked: number }) =>
    `This change regrows the tree, without your edits by hand${p.locked > 0 ? `, except for ${counted(p.locked, 'locked split')}` : ''}.`,
  'tree-changed': (_: object) =>
    'The tree changed while this edit was under way, so the edit was not made. Try it again.',
  'split-column-unused': (p: { column: string }) =>
    `${quote(p.column)} is not among the columns that this tree may use. Add it in the settings first.`,
  'split-misfit': (p: { column: string }) =>
    `This split does not fit ${quote(p.column)}. Give a number a threshold, and put each level of a category in one branch.`,
  'split-one-sided': (p: { column: string }) =>
    `This split of ${quote(p.column)} sends all the node’s training rows one way. Choose one that leaves rows in two branches.`,
  'not-a-split': (_: object) => 'This node is a leaf. Choose a node that splits.',
  'nothing-to-split': (_: object) =>
    'No column can split this node’s rows. Choose another node, or allow smaller leaves.',
  'nothing-to-grow': (_: object) =>
    'Under the tree’s pruning and limits, no split here earns its size. Grow one step to split it anyway.',
  'lock-needs-column': (p: { column: string }) =>
    `A locked split, or one on the way to it, uses ${quote(p.column)}. Keep that column, or unlock the split.`,
  'locks-fix-rows': (_: object) =>
    'The locked splits were chosen for this target on these rows, so other rows could not score them fairly. Unlock them to change the target, filters, weights, seed or scoring.',
  'test-fixes-rows': (_: object) =>
    'This change would mix the test rows with the others. Start a new tree to change the target, filters, weights, seed or scoring.',
  'too-few-to-set-aside': (p: { rows: number }) =>
    `${counted(p.rows, 'row')} cannot be shared out this way. Set fewer aside, or edit on training scores.`,
};
