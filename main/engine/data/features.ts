import type { TreeSettings } from '#shared/model/settings.ts';
import type { Feature } from '#shared/model/tree.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { InputError } from '#shared/problem.ts';
import { isIdentifier } from './identifiers.ts';
import { findColumn, type Column, type Table, noSuchColumn } from './table.ts';

/** In the table's order, whatever order they were asked for in: ties go to the earlier column. */
export function chooseFeatures(
  table: Table,
  settings: TreeSettings,
  warnings: Warning[],
): Column[] {
  const named = (names: readonly string[]): Set<Column> =>
    new Set(names.map((name) => findColumn(table, name)));
  const target = findColumn(table, settings.target);
  const ignored = named(settings.ignore ?? []).add(target);
  if (settings.weight !== undefined) {
    const weight = findColumn(table, settings.weight);
    if (weight === target) throw new InputError('target-as-weight', { column: target.name });
    ignored.add(weight);
  }
  const asked = settings.features && named(settings.features);
  if (asked?.has(target)) throw new InputError('target-as-feature', { column: target.name });
  if (settings.group !== undefined && !asked) ignored.add(findColumn(table, settings.group));

  const offered = table.columns.filter((column) => !ignored.has(column));
  const derived = offered.filter(({ sources }) => sources?.includes(target.name));
  const others = asked ? offered : offered.filter((column) => !derived.includes(column));
  const identifiers = new Set(asked ? [] : others.filter((c) => isIdentifier(c, table.rows)));
  const leftOut = Array.from(identifiers, (column) => column.name);
  const features = others.filter((column) => asked?.has(column) ?? !identifiers.has(column));
  if (features.length === 0) throw new InputError('no-features', { leftOut });
  if (leftOut.length > 0) warnings.push({ code: 'identifier', params: { columns: leftOut } });
  for (const column of derived.filter((each) => asked?.has(each) ?? true)) {
    const params = { column: column.name, target: target.name, byMissing: false };
    warnings.push({ code: 'leakage', params: { ...params, derived: asked ? 'used' : 'left-out' } });
  }
  return features;
}

export function findFeature(
  { features }: { features: readonly Feature[] },
  column: string,
): number {
  const names = features.map(({ name }) => name);
  if (!names.includes(column)) throw noSuchColumn(column, names);
  return names.indexOf(column);
}
