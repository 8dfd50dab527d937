import { formatCount, formatScore } from '../../formatting/numbers.ts';
import {
  isImproved,
  type SearchRecord,
  type SearchStanding,
  type Recipe,
} from '../../model/recipe.ts';
import { counted } from './phrases.ts';
import { terms } from './terms.ts';

const weights = {
  'splits-only': 'for the splits only',
  none: 'unweighted',
  halfway: 'halfway',
  balanced: 'balanced',
};

/** What was left to cross-validation or to a search, and what came of it. */
export const choices = {
  title: 'Chosen by cross-validation',
  chosen: ({ chosen = [], criterion, classWeight }: Recipe) =>
    [
      chosen.includes('criterion') && `criterion (${terms.criterion[criterion]})`,
      chosen.includes('classWeight') && `class weights (${weights[classWeight]})`,
      'size',
    ]
      .filter(Boolean)
      .join(' · '),
  automatic: 'Automatic',
  wasChosen: (choice: string) => `Cross-validation chose ${choice}.`,
  mayBeChosen: (choice: string) => `Here that means ${choice}.`,

  merging: 'Merged leaves',
  merged: 'Sibling leaves with the same answer are merged.',
  merge: 'Merge sibling leaves with the same answer',
  beforeMerging: 'These sizes are before leaves are merged.',
  coarseCurve: 'Leaves with the same answer are merged, which makes these curves coarser.',
  unmerge: 'Keep them apart',

  search: 'Search',
  found: (objective: string, record: SearchRecord) =>
    isImproved(record)
      ? `${objective} on training rows: ${formatScore(record.greedyScore)} greedy → ${formatScore(record.score)} searched.`
      : `Nothing better than the greedy tree was found. ${objective} on training rows: ${formatScore(record.score)}.`,
  effort: 'Effort',
  steps: ({ effort, stepsKept }: SearchRecord) =>
    counted(effort, 'step') +
    (stepsKept < effort ? `, of which inner validation kept ${formatCount(stepsKept)}` : ''),
  best: ({ score }: SearchStanding) => `best ${formatScore(score)}`,
  stop: 'Stop',
  objective: 'Objective',
  budget: 'Seconds to search',
  fixedEffort: (effort: number) =>
    `This search takes exactly ${counted(effort, 'step')}. Give it seconds to search by the clock.`,
  reach: 'How hard to search',
  reaches: { auto: 'Automatic', none: 'All the way' },
  reachHints: {
    auto: 'Inner validation drops the steps that only fit the training rows.',
    none: 'The best tree on the training rows is kept, though it may overfit them.',
  },
  searchLimits: (leaves: number) =>
    `With no limit on depth or leaves, a search takes ${terms.leaves(leaves)}.`,

  firstLook: 'A first look at the top of the tree, which is still being refined.',
};
