import type { Warning } from '#shared/i18n/notices.ts';
import type { Task, TreeSettings } from '#shared/model/settings.ts';
import type { TargetStep } from '#shared/model/steps.ts';
import type { Feature, Target } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import type { EngineContext } from '../context.ts';
import { filterRows } from '../steps/filter-rows.ts';
import { checkMerge, readClasses } from '../steps/read-classes.ts';
import { findColumn } from '../table/find-column.ts';
import { rowsWithValue } from '../table/rows.ts';
import type { Column, Table } from '../table/table.ts';
import { aimOf } from '../threshold/positive.ts';
import { chooseFeatures } from './choose-features.ts';
import { readDealing } from './dealing.ts';
import { featureOf, prepareInputs } from './inputs.ts';
import { holdsAmounts } from './labels.ts';
import { makePlan, type Brief, type Plan } from './plan.ts';
import { shapeLevels } from './shape-levels.ts';
import { rowBitsOf, type TrainingSet } from './training-set.ts';
import { readWeights, weigh } from './weights.ts';

/** Past this, sums of squares overflow. */
const LARGEST_TARGET = 1e140;

/** A table and settings, checked against each other and made ready to grow on. */
export interface Study {
  data: TrainingSet;
  /** The rows that can be used. */
  rows: Uint32Array;
  target: Target;
  features: Feature[];
  plan: Plan;
  warnings: Warning[];
}

/** All of a study that growing and counting need. */
export type Planned = Pick<Study, 'data' | 'plan'>;

export async function prepareStudy(
  table: Table,
  settings: Brief,
  context: EngineContext,
): Promise<Study> {
  const warnings: Warning[] = [];
  const column = findColumn(table, settings.target);
  const { where = [], targetStep: step } = settings;
  const kept = filterRows(table, where);
  if (kept.length === 0 && where.length > 0) throw new InputError('no-rows-kept', { where });
  const labelled = rowsWithTarget(column, kept, warnings);
  const { rows: dealt, ...dealing } = readDealing(table, settings, labelled, warnings);
  const { weights, rows } =
    settings.weight === undefined
      ? { weights: null, rows: dealt }
      : readWeights(findColumn(table, settings.weight), dealt, warnings);
  for (const order of settings.orders ?? []) findColumn(table, order.column);
  const task = taskOf(column, labelled, settings);
  checkMerge(column, step);
  const { names, ...outcome } = readOutcome(column, rows, task, step, warnings);
  const most = 2 ** (32 - rowBitsOf(table.rows));
  if (names && names.length > most)
    throw new InputError('too-many-classes', { column: column.name, most });
  const aim = aimOf({ names, codes: outcome.labels }, rows, settings);
  const plan = { ...makePlan(settings, task), aim };
  const columns = chooseFeatures(table, settings, warnings);
  const inputs = await prepareInputs(columns, table.rows, context);
  const features = columns.map((feature, index) => featureOf(feature, inputs[index]));
  const data = {
    ...outcome,
    ...dealing,
    rowCount: table.rows,
    inputs: inputs.map((input, index) => shapeLevels(input, features[index], rows, settings)),
    classCount: names?.length ?? 0,
    rowWeights: weights,
    weights,
  };
  return {
    data: weigh(data, rows, plan),
    rows,
    target: { name: column.name, type: column.type, labels: names, ...(step && { step }) },
    features,
    plan,
    warnings,
  };
}

export function taskOf(
  column: Column,
  rows: Uint32Array,
  { task, targetStep }: Pick<TreeSettings, 'task' | 'targetStep'>,
): Task {
  if (!targetStep) return task ?? (holdsAmounts(column, rows) ? 'regression' : 'classification');
  if (task === 'regression') throw new InputError('step-makes-classes', { column: column.name });
  return 'classification';
}

export function rowsWithTarget(
  column: Column,
  rows: Uint32Array,
  warnings: Warning[],
): Uint32Array {
  const kept = rowsWithValue(column, rows);
  if (kept.length === 0) throw new InputError('no-values', { column: column.name });
  const count = rows.length - kept.length;
  if (count > 0) warnings.push({ code: 'rows-dropped', params: { column: column.name, count } });
  return kept;
}

export function amountsOf(column: Column): Float64Array {
  if (column.type !== 'number') throw new InputError('not-numbers', { column: column.name });
  if (largestSize(column.values) > LARGEST_TARGET) {
    throw new InputError('target-too-large', { column: column.name, most: LARGEST_TARGET });
  }
  return column.values;
}

function largestSize(values: Float64Array): number {
  let largest = 0;
  for (let row = 0; row < values.length; row++) {
    if (Math.abs(values[row]) > largest) largest = Math.abs(values[row]);
  }
  return largest;
}

function readOutcome(
  column: Column,
  rows: Uint32Array,
  task: Task,
  step: TargetStep | undefined,
  warnings: Warning[],
): Pick<TrainingSet, 'labels' | 'targets'> & { names: string[] | null } {
  const constant: Warning = { code: 'constant-target', params: { column: column.name } };
  if (task === 'regression') {
    const targets = amountsOf(column);
    if (rows.every((row) => targets[row] === targets[rows[0]])) warnings.push(constant);
    return { names: null, labels: new Uint16Array(), targets };
  }
  const { names, codes } = readClasses(column, rows, step);
  if (names.length === 1) warnings.push(constant);
  return { names, labels: codes, targets: new Float64Array() };
}
