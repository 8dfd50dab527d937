import type { OnProgress } from '#shared/model/progress.ts';
import { fileSource } from './byte-source.ts';
import type { ReadRequest } from './columns/plan-columns.ts';
import { readDelimited, type ReadResult } from './delimited/read-delimited.ts';

export type { ReadRequest, TrainedColumn } from './columns/plan-columns.ts';
export type { ReadObservers, ReadResult } from './delimited/read-delimited.ts';

export const readSource = readDelimited;

export async function readTable(
  path: string,
  request: ReadRequest = {},
  onProgress?: OnProgress,
): Promise<ReadResult> {
  return readSource(await fileSource(path), request, { onProgress });
}
