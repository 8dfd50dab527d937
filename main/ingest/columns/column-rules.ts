import type { MissingMarkers } from '#main/engine/data/missing-markers.ts';
import type { Column } from '#main/engine/data/table.ts';
import type { Warning } from '#shared/i18n/notices.ts';
import type { ColumnType } from '#shared/model/columns.ts';
import type { DateOrder, DecimalMark } from '#shared/model/reading.ts';
import type { Records } from '../delimited/records.ts';

/** All that decides how one column's cells become values. */
export interface ColumnRules {
  name: string;
  /** Inferred from the cells where unset. */
  type?: ColumnType;
  /** Spellings to prefer, where a level differs from one of them only in letter case. */
  levels?: readonly string[];
  missing: MissingMarkers;
  decimal?: DecimalMark;
  /** What the rest of the file suggests, for a column whose own cells do not decide. */
  fileDecimal?: DecimalMark;
  delimiter: string;
  dateOrder?: DateOrder;
  keepCase?: boolean;
}

export interface BuiltColumn {
  column: Column;
  warnings: Warning[];
}

export interface ColumnBuilder {
  /** Takes the cell at `position` of each row. `expectedRows` is a forecast for the whole file. */
  add(records: Records, position: number, expectedRows: number): void;
  /** Null where the cells must be read again, by a builder that keeps their text. */
  finish(): BuiltColumn | null;
}
