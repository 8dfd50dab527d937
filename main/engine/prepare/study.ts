import type { Warning } from '#shared/i18n/notices.ts';
import type { Feature, Target } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import type { EngineContext } from '../context.ts';
import { filterRows } from '../steps/filter-rows.ts';
import { checkMerge } from '../steps/read-classes.ts';
import { findColumn } from '../table/find-column.ts';
import type { Table } from '../table/table.ts';
import { aimOf } from '../threshold/positive.ts';
import { chooseFeatures } from './choose-features.ts';
import { readDealing } from './dealing.ts';
import { featureOf, prepareInputs } from './inputs.ts';
import { makePlan, type Brief, type Plan } from './plan.ts';
import { shapeLevels } from './shape-levels.ts';
import { rowBitsOf, type TrainingSet } from './training-set.ts';
import { readWeights, weighAsCounted } from './weights.ts';
import { readOutcome, rowsWithTarget, taskOf } from './target.ts';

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
    data: weighAsCounted(data, rows, plan),
    rows,
    target: { name: column.name, type: column.type, labels: names, ...(step && { step }) },
    features,
    plan,
    warnings,
  };
}
