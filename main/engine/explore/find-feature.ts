import type { Study } from '../prepare/study.ts';
import { noSuchColumn } from '../table/find-column.ts';

export function findFeature({ features }: Pick<Study, 'features'>, column: string): number {
  const names = features.map(({ name }) => name);
  if (!names.includes(column)) throw noSuchColumn(column, names);
  return names.indexOf(column);
}
