import type { Step } from '#shared/model/preparation.ts';
import type { Feature, Model } from '#shared/model/tree.ts';
import { unpackLevels } from '../data/dictionary.ts';
import { sortLevels } from '../data/levels.ts';
import { inputsOf, rawColumnsFor, stepsFor } from '../data/preparation.ts';
import { findColumn, headOf, type Column, type Table } from '../data/table.ts';

/** A model grown on a prepared table, with what it needs to score a file like the raw one. */
export function withSteps(model: Model, raw: Table, allSteps: readonly Step[]): Model {
  const names = columnsNamedBy(model);
  const steps = stepsFor(allSteps, names);
  if (steps.length === 0) return model;
  const read = new Set(steps.flatMap(inputsOf));
  const rawColumns = rawColumnsFor(steps, names)
    .filter((name) => read.has(name))
    .map((name) => describe(findColumn(raw, name)));
  return { ...model, steps, rawColumns };
}

export function columnsNamedBy({ features, target, where = [], group }: Model): string[] {
  const names = [...features, target].map(({ name }) => name);
  return [...names, ...where.map(({ column }) => column), ...(group === undefined ? [] : [group])];
}

/** Free text is the rows' own, and stays out of a model. */
function describe(column: Column): Feature {
  const levels = column.type === 'category' ? sortLevels(unpackLevels(column.levels)) : [];
  return { ...headOf(column), levels };
}
