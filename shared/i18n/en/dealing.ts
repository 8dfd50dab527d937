import { formatPercent } from '../../formatting/numbers.ts';
import type { DealtBy } from '../../model/evaluation.ts';
import { counted, quote } from './phrases.ts';

type Named = { column: string };

/** Folds by group, and a hold-out by time. */
export const dealing = {
  /** Follows “5 folds” or “20% hold-out”. */
  by: ({ group, time }: DealtBy): string => {
    if (time !== undefined) return `, latest by ${quote(time)}`;
    return group === undefined ? '' : ` by ${quote(group)}`;
  },
  /** Follows a sentence on how rows were scored. */
  explained: ({ group, time, since }: DealtBy): string => {
    if (time !== undefined)
      return ` They are the latest by ${quote(time)}${since === undefined ? '' : `, from ${since} on`}.`;
    return group === undefined ? '' : ` Rows with the same ${quote(group)} stayed on one side.`;
  },
  summary: (rows: string, { group, time }: DealtBy): string => {
    if (time !== undefined) return `${rows}, by time`;
    return group === undefined ? rows : `${rows}, by group`;
  },
  group: 'Keep together by',
  noGroup: 'No groups',
  groupHint: 'Rows with the same value, such as one customer’s, are never on both sides.',
  time: 'Hold out the latest by',
  noTime: 'No time: at random',
  timeHint: 'Grows on the past and scores on what came after. Equal times stay together.',
  heldSince: (since: string, rows: number, share: number) =>
    `Held out from ${since} on: ${counted(rows, 'row')}, ${formatPercent(share)} of all. Equal times stay together.`,
};

export const dealingProblems = {
  'group-and-time': (_: object) =>
    'Rows can be set aside by group or by time, but not by both: a group may span the cut in time. Choose one.',
  'dealt-by-target': (p: Named) =>
    `${quote(p.column)} is the target, so it cannot also decide which rows are unseen. Choose another column.`,
  'time-not-ordered': (p: Named) =>
    `A hold-out by time needs dates or numbers, and ${quote(p.column)} holds neither. Choose another column, or change its type.`,
  'time-needs-holdout': (p: Named) =>
    `Scoring on the latest rows by ${quote(p.column)} needs a hold-out. Choose a hold-out, or leave the time column out.`,
  'too-few-times': (p: Named) =>
    `${quote(p.column)} has too few different times to set the latest apart. Choose another column, or a smaller share.`,
  'too-few-groups': (p: Named) =>
    `${quote(p.column)} has too few groups to put one on each side. Choose a column with more values.`,
};

export const dealingWarnings = {
  'rows-not-dealt': (p: Named & { count: number }) =>
    `Left out ${counted(p.count, 'row')} with no ${quote(p.column)}, which decides whether a row is for training or unseen.`,
};
