import { z } from 'zod';
import { preparationSchema } from '../model/dataset.ts';
import {
  profileTargetSchema,
  rowSourceSchema,
  selectionSchema,
  type RowProfile,
} from '../model/rows.ts';
import { channel, id } from './channel.ts';

const MOST_PAGE_ROWS = 500;
const MOST_PAGE_COLUMNS = 100;

/** Without a preparation, the dataset as it is prepared now. */
export const oneDataset = z.strictObject({ id, preparation: preparationSchema.optional() });
const fromSource = oneDataset.extend({ source: rowSourceSchema.optional() });
const rowSpan = fromSource.extend({
  firstRow: z.int().nonnegative(),
  rowCount: z.int().positive().max(MOST_PAGE_ROWS),
});
const columnSpan = {
  firstColumn: z.int().nonnegative(),
  columnCount: z.int().positive().max(MOST_PAGE_COLUMNS),
};

export const pageSchema = rowSpan.extend(columnSpan);

export const rowChannels = {
  /** Filters and sorts, keeps the list for the pages to come, and answers with its length. */
  'rows.count': channel(fromSource).returns<number>(),
  /** Where the rows stand in the dataset, from 0. */
  'rows.numbers': channel(rowSpan).returns<number[]>(),
  'rows.profiles': channel(
    oneDataset.extend({
      ...columnSpan,
      selection: selectionSchema.optional(),
      against: profileTargetSchema.optional(),
    }),
  ).returns<RowProfile[]>(),
  /** Asks where to save a CSV file. Null if the dialog is dismissed. */
  'rows.export': channel(
    fromSource.extend({ dialog: z.strictObject({ title: z.string(), stem: z.string() }) }),
  ).returns<{ fileName: string; rows: number } | null>(),
  /** The commonest levels that contain the search. */
  'rows.levels': channel(oneDataset.extend({ column: z.string(), search: z.string() })).returns<
    { level: string; rows: number }[]
  >(),
};
