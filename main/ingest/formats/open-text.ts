import type { ReadingOptions } from '#shared/model/reading.ts';
import { InputError } from '#shared/problem.ts';
import type { ByteSource } from '../byte-source.ts';
import { gunzipped } from './gzip.ts';
import { recognise } from './recognise.ts';
import type { Extent, TableText } from './table-text.ts';

/** A format's libraries are loaded only when a file needs them. */
export async function openText(
  file: ByteSource,
  options: ReadingOptions,
  extent: Extent,
): Promise<TableText> {
  const outer = await recognise(file);
  const source = outer === 'gzip' ? await gunzipped(file, extent) : file;
  const kind = outer === 'gzip' ? await recognise(source) : outer;
  if (kind === 'gzip') throw new InputError('foreign-file', { kind: 'archive' });
  if (kind === 'xlsx') return (await import('./workbook.ts')).openWorkbook(source, options, extent);
  if (kind === 'parquet') return (await import('./parquet.ts')).openParquet(source, options);
  return { format: 'delimited', text: source };
}
