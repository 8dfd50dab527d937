export const COLUMN_TYPES = ['number', 'category', 'date', 'time', 'text'] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

/** The types whose values have an order, and are held as numbers. */
export type NumericType = Exclude<ColumnType, 'category' | 'text'>;

export function isNumericType(type: ColumnType): type is NumericType {
  return type !== 'category' && type !== 'text';
}
