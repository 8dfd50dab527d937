import { z } from 'zod';
import { COLUMN_TYPES } from '../model/columns.ts';
import type { Dataset } from '../model/dataset.ts';
import type { EncodingOffer, ImportPreview } from '../model/import-preview.ts';
import { DATE_ORDERS, readingOptionsSchema } from '../model/reading.ts';
import { fileToken } from './app.ts';
import { channel, id, nothing } from './channel.ts';

const origin = z.union([
  z.strictObject({ token: fileToken }),
  z.strictObject({ pasted: z.string() }),
  z.strictObject({ datasetId: id }),
]);

/** A chosen file, pasted text, or the bytes that a dataset was read from. */
export type Origin = z.infer<typeof origin>;

const reading = readingOptionsSchema.default({});

export const importChannels = {
  'imports.preview': channel(z.strictObject({ origin, reading })).returns<ImportPreview>(),
  'imports.encodings': channel(z.strictObject({ origin })).returns<EncodingOffer[]>(),
  'imports.clipboard': channel(nothing).returns<string>(),
  'datasets.import': channel(z.strictObject({ token: fileToken, reading })).returns<Dataset>(),
  'datasets.paste': channel(z.strictObject({ pasted: z.string(), reading })).returns<Dataset>(),
  /** Reads the kept bytes another way. The old dataset is replaced, unless work rests on it. */
  'datasets.reread': channel(z.strictObject({ datasetId: id, reading })).returns<Dataset>(),
  /** Reads one column again from the kept bytes. Trees keep the column as they knew it. */
  'datasets.retype': channel(
    z.strictObject({
      id,
      column: z.string(),
      type: z.enum(COLUMN_TYPES),
      dateOrder: z.enum(DATE_ORDERS).optional(),
    }),
  ).returns<Dataset>(),
};
