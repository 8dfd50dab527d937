import { isDeepStrictEqual } from 'node:util';
import type { Column } from '#main/engine/data/table.ts';
import type { ColumnProfile } from '#shared/model/dataset.ts';
import type { Step } from '#shared/model/preparation.ts';
import { InputError } from '#shared/problem.ts';
import { columnsOf } from '#shared/formula/parse.ts';
import type { Context } from '../context.ts';
import { shared, WorkspaceCache } from '../workspace-cache.ts';

export type Loading = Pick<Context, 'workspace' | 'signal' | 'onProgress' | 'run'>;

/** A table before its steps, whose columns are read only when asked for. */
export interface RawTable {
  /** The same only for tables that hold the same. */
  key: string;
  rows: number;
  keepCase?: boolean;
  profiles: ColumnProfile[];
  /** `fraction` is the progress to show meanwhile. */
  load: (position: number, fraction?: number) => Promise<Column>;
}

/** A table after its steps. No step moves a column, so an imported one keeps its position. */
export interface PreparedTable {
  profiles: ColumnProfile[];
  /** By position, the columns that a step has made or changed. */
  changed: ReadonlyMap<number, Column>;
}

const STAGES_KEPT = 24;

/** The table after each step, so that adding a step computes that one, and undoing it none. */
const stages = new WorkspaceCache<Promise<PreparedTable>>(STAGES_KEPT);

export async function prepare(
  context: Loading,
  raw: RawTable,
  steps: readonly Step[],
): Promise<PreparedTable> {
  const last = steps.at(-1);
  if (!last) return { profiles: raw.profiles, changed: new Map() };
  return shared(stages, context, JSON.stringify([raw.key, steps]), async () =>
    takeStep(context, raw, await prepare(context, raw, steps.slice(0, -1)), last),
  );
}

/** Fails as the first step that cannot be taken. One that is among the `settled` is named. */
export async function checkSteps(
  context: Loading,
  raw: RawTable,
  steps: readonly Step[],
  settled: readonly Step[] = steps,
): Promise<void> {
  const placeIn = (list: readonly Step[], step: Step) =>
    list.findIndex((other) => isDeepStrictEqual(other, step));
  for (const [at, step] of steps.entries()) {
    await prepare(context, raw, steps.slice(0, at + 1)).catch((error: unknown) => {
      const number = placeIn(settled, step) + 1;
      const isNew = number === 0 || placeIn(steps, step) < at;
      if (isNew || !(error instanceof InputError) || error.problem.code === 'cancelled')
        throw error;
      throw new InputError('step-would-break', { number, step });
    });
  }
}

const NO_VALUES = new Float64Array();

/** The step sees every column's name, and the values of those that it reads. */
export async function takeStep(
  context: Loading,
  raw: RawTable,
  { profiles, changed }: PreparedTable,
  step: Step,
): Promise<PreparedTable> {
  const read = new Set(step.kind === 'derive' ? columnsOf(step.formula) : [step.column]);
  const columns: Column[] = [];
  for (const [position, { name }] of profiles.entries()) {
    const known = changed.get(position) ?? (read.has(name) ? await raw.load(position) : null);
    columns.push(known ?? { name, type: 'number', values: NO_VALUES });
  }
  const table = { rows: raw.rows, columns };
  const made = await context.run('takeStep', { table, step, keepCase: raw.keepCase });
  const positions = [...changed.keys(), made.position];
  return {
    profiles: made.columns.map(({ sources }, position) =>
      position === made.position ? made.profile : { ...profiles[position], sources },
    ),
    changed: new Map(positions.map((position) => [position, made.columns[position]])),
  };
}
