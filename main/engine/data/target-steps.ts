import {
  cutLabels,
  mergedLabels,
  risingCuts,
  type Group,
  type TargetStep,
} from '#shared/model/steps.ts';
import { InputError } from '#shared/problem.ts';
import { unpackLevels } from './dictionary.ts';
import { readLabels, relabel, type Labelled } from './labels.ts';
import { matchLevels, sortLevels, findLevels } from './levels.ts';
import { allRows, sharedArray } from './rows.ts';
import { rowsWithValue, isNumeric, type Column } from './table.ts';

/** Reads a column as classes, merged or cut, on rows where it has a value. */
export function readClasses(column: Column, rows: Uint32Array, step?: TargetStep): Labelled {
  if (step?.kind === 'cut') return cut(column, rows, step.cuts);
  const labelled = readLabels(column, rows);
  return step ? merge(labelled, rows, step.groups) : labelled;
}

/** Against the whole column, since a filter may leave a merged class without rows. */
export function checkMerge(column: Column, step: TargetStep | undefined): void {
  const labels = mergedLabels(step);
  if (labels.length === 0) return;
  const levels = isNumeric(column)
    ? readLabels(column, rowsWithValue(column, allRows(column.values.length))).names
    : unpackLevels(column.levels);
  const positions = findLevels(column.name, levels, labels);
  const label = labels.find((_, at) => positions.indexOf(positions[at]) < at);
  if (label !== undefined) throw new InputError('merged-twice', { label });
}

function merge({ names, codes }: Labelled, rows: Uint32Array, groups: Group[]): Labelled {
  const renamed = [...names];
  for (const { name, labels } of groups) {
    const members = matchLevels(
      names,
      labels.map((label) => label.normalize()),
    );
    for (const member of members) if (member >= 0) renamed[member] = name;
  }
  return relabel({ names: renamed, codes }, rows, sortLevels([...new Set(renamed)]));
}

function cut(column: Column, rows: Uint32Array, cuts: number[]): Labelled {
  if (column.type !== 'number') throw new InputError('cut-needs-numbers', { column: column.name });
  const rising = risingCuts(cuts);
  const names = cutLabels(cuts);
  const codes = sharedArray(Uint16Array, column.values.length);
  const hasRows = new Uint8Array(names.length);
  for (const row of rows) {
    let code = 0;
    while (code < rising.length && column.values[row] >= rising[code]) code++;
    codes[row] = code;
    hasRows[code] = 1;
  }
  return relabel(
    { names, codes },
    rows,
    names.filter((_, code) => hasRows[code]),
  );
}
