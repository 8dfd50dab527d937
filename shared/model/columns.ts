export const COLUMN_TYPES = ['number', 'category', 'date', 'text'] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];
