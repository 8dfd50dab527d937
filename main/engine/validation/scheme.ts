import { valueText } from '#shared/model/columns.ts';
import { isSetAside, type ScoredRows } from '#shared/model/evaluation.ts';
import type { Validation } from '#shared/model/settings.ts';
import type { Target } from '#shared/model/tree.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import { type TrainingSet, classSizes } from '../data/training-set.ts';
import { checkGroups, makeFolds, holdOut, type Fold } from './folds.ts';
import type { TrainingInput } from './options.ts';

const AUTO_FOLDS = 5;
const AUTO_SHARE = 0.2;
const MOST_ROWS_FOR_AUTO_FOLDS = 50_000;

/** Which rows grow the tree, and which score it. */
export interface Scheme {
  grown: Uint32Array;
  on: ScoredRows;
  /** One for a hold-out, and none where no row is unseen. */
  folds: Fold[];
  /** The test share, which is in no other list of rows. */
  sealed?: Uint32Array;
}

type Offered = TrainingInput & { rows: Uint32Array };

export function validationScheme(offered: Offered, asked: Validation = { kind: 'auto' }): Scheme {
  const { data, rows, options } = offered;
  const validation = asked.kind === 'auto' ? automatic(offered) : asked;
  if (data.times && validation.kind !== 'holdout')
    throw new InputError('time-needs-holdout', { column: data.times.name });
  if (validation.kind === 'holdout' && validation.steering)
    return editingScheme(offered, validation.share, validation.steering.testShare);
  if (validation.kind === 'holdout' && rows.length > 1) {
    const fold = holdOut(data, rows, validation.share, options.seed);
    return {
      grown: fold.grown,
      on: { ...validation, ...dealtBy(data, fold.scored) },
      folds: [fold],
    };
  }
  if (validation.kind === 'folds' && rows.length > 1) {
    checkGroups(data, rows);
    const folds = makeFolds(data, rows, validation.folds, options.seed);
    return {
      grown: rows,
      on: { kind: 'folds', folds: folds.length, ...dealtBy(data, rows) },
      folds,
    };
  }
  return { grown: rows, on: { kind: 'training' }, folds: [] };
}

function editingScheme({ data, rows, options }: Offered, share: number, testShare: number): Scheme {
  if (rows.length < (testShare > 0 ? 3 : 2) || share + testShare >= 1)
    throw new InputError('too-few-to-set-aside', { rows: rows.length });
  const test = testShare > 0 ? holdOut(data, rows, testShare, options.seed) : undefined;
  const fold = holdOut(data, test?.grown ?? rows, share / (1 - testShare), options.seed);
  const on = { kind: 'validation', share, ...dealtBy(data, fold.scored) } as const;
  return { grown: fold.grown, on, folds: [fold], sealed: test?.scored };
}

export function dealtBy(
  { groups, times }: TrainingSet,
  scored: Uint32Array,
): Pick<ScoredRows, 'by'> {
  if (groups) return { by: { group: groups.name } };
  if (!times) return {};
  const first = scored.reduce((least, row) => Math.min(least, times.values[row]), Infinity);
  return {
    by: { time: times.name, since: valueText(first, times.type) },
  };
}

/** Names the classes that some fold, or one side of a hold-out, must do without. */
export function rareClassWarnings(
  { data, rows, target }: Offered & { target: Target },
  { on, folds }: Scheme,
): Warning[] {
  const parts = isSetAside(on) ? [folds[0].grown, folds[0].scored] : folds.map((f) => f.scored);
  const sizes = parts.map((part) => classSizes(data, part));
  const labels = target.labels?.filter((_, label) => sizes.some((size) => size[label] === 0)) ?? [];
  if (labels.length === 0) return [];
  const fewest = Math.min(...classSizes(data, rows));
  const params = { labels, fewest, folds: on.kind === 'folds' ? on.folds : null };
  return [{ code: 'rare-class', params }];
}

function automatic({ data, rows }: Offered): Validation {
  return data.times || rows.length > MOST_ROWS_FOR_AUTO_FOLDS
    ? { kind: 'holdout', share: AUTO_SHARE }
    : { kind: 'folds', folds: AUTO_FOLDS };
}

/** The validation rows, or the training rows where there are none. */
export function validationRows({ scheme }: { scheme: Scheme }): Uint32Array {
  return scheme.folds[0]?.scored ?? scheme.grown;
}
