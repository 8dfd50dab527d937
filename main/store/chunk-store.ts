import { isNumeric, type Column } from '#main/engine/data/table.ts';
import { isNumericType } from '#shared/model/columns.ts';
import { type Database, found, CHUNK_BYTES, type Steps } from './database.ts';

/** A dataset's arrays, each under a name, cut into rows of a megabyte. */
export class ChunkStore {
  readonly #insert;
  readonly #size;
  readonly #select;
  readonly #deleteOne;

  constructor(database: Database) {
    const ofArray = 'FROM chunks WHERE dataset_id = ? AND array = ?';
    this.#insert = database.prepare('INSERT INTO chunks VALUES (?, ?, ?, ?)');
    this.#size = database
      .prepare<unknown[], number>(`SELECT start + length(bytes) ${ofArray} ORDER BY start DESC`)
      .pluck();
    this.#select = database
      .prepare<unknown[], Uint8Array>(`SELECT bytes ${ofArray} AND start = ?`)
      .pluck();
    this.#deleteOne = database
      .prepare<[number], number>(
        `DELETE FROM chunks WHERE rowid = (SELECT rowid FROM chunks WHERE dataset_id = ? LIMIT 1)
         RETURNING length(bytes)`,
      )
      .pluck();
  }

  *write(datasetId: number, name: string, array: ArrayBufferView): Steps {
    const bytes = Buffer.from(array.buffer, array.byteOffset, array.byteLength);
    let start = 0;
    // An empty array still gets a chunk, which tells it from one that has been deleted.
    do {
      const chunk = bytes.subarray(start, start + CHUNK_BYTES);
      this.#insert.run(datasetId, name, start, chunk);
      yield chunk.length;
      start += CHUNK_BYTES;
    } while (start < bytes.length);
  }

  *read(datasetId: number, name: string): Steps<SharedArrayBuffer> {
    const buffer = new SharedArrayBuffer(found('dataset', this.#size.get(datasetId, name)));
    for (let start = 0; start < buffer.byteLength; start += CHUNK_BYTES) {
      const chunk = found('dataset', this.#select.get(datasetId, name, start));
      new Uint8Array(buffer).set(chunk, start);
      yield chunk.length;
    }
    return buffer;
  }

  *delete(datasetId: number): Steps {
    for (;;) {
      const freed = this.#deleteOne.get(datasetId);
      if (freed === undefined) return;
      yield freed;
    }
  }
}

export type ColumnHead = Pick<Column, 'name' | 'type'>;

type Part = 'values' | 'codes' | 'level-bytes' | 'level-ends';

/** Takes a column apart into the arrays that are stored. */
export function arraysOf(column: Column): [Part, ArrayBufferView][] {
  if (isNumeric(column)) return [['values', column.values]];
  return [
    ['codes', column.codes],
    ['level-bytes', column.levels.bytes],
    ['level-ends', column.levels.ends],
  ];
}

export function* assembleColumn(
  { name, type }: ColumnHead,
  read: (part: Part) => Steps<SharedArrayBuffer>,
): Steps<Column> {
  if (isNumericType(type)) {
    return { name, type, values: new Float64Array(yield* read('values')) };
  }
  const codes = new Int32Array(yield* read('codes'));
  const bytes = new Uint8Array(yield* read('level-bytes'));
  const ends = new Uint32Array(yield* read('level-ends'));
  return { name, type, codes, levels: { bytes, ends } };
}
