import type { Column, Table } from '#main/engine/data/table.ts';
import type { OnProgress } from '#shared/model/progress.ts';
import { ChunkStore, arraysOf, assembleColumn, type ColumnHead } from './chunk-store.ts';
import { write, type Database, changeOne, found, runInSteps, type Steps } from './database.ts';

export interface DatasetEntry {
  id: number;
  name: string;
  fileName: string;
  sha256: string;
  rows: number;
  columnCount: number;
}

export interface StoredDataset<Description> extends DatasetEntry {
  description: Description;
}

export interface NewDataset extends Pick<DatasetEntry, 'name' | 'fileName' | 'sha256'> {
  /** Anything that JSON can hold. */
  description: unknown;
  table: Table;
  /** The file's bytes, already compressed. */
  source: Uint8Array;
}

interface Watch {
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

const ENTRY = `id, name, file_name AS fileName, sha256, row_count AS "rows",
  column_count AS columnCount`;
const SOURCE = 'source';

const DESCRIPTION = 'SELECT description FROM datasets WHERE id = ?';

export class DatasetStore {
  /** The last one read. That of a wide table is megabytes, and every page of rows asks for it. */
  #described?: { id: number; description: unknown };
  readonly #database: Database;
  readonly #chunks: ChunkStore;

  constructor(database: Database) {
    this.#database = database;
    this.#chunks = new ChunkStore(database);
  }

  /** Oldest first. */
  list(): DatasetEntry[] {
    const sql = `SELECT ${ENTRY} FROM datasets WHERE whole ORDER BY id`;
    return this.#database.prepare<[], DatasetEntry>(sql).all();
  }

  get<Description = unknown>(id: number): StoredDataset<Description> {
    const sql = `SELECT ${ENTRY} FROM datasets WHERE whole AND id = ?`;
    const select = this.#database.prepare<[number], StoredDataset<never>>(sql);
    const entry = found('dataset', select.get(id));
    if (this.#described?.id !== id) {
      const json = this.#database.prepare<[number], string>(DESCRIPTION).pluck().get(id);
      this.#described = { id, description: JSON.parse(found('dataset', json)) };
    }
    return { ...entry, description: this.#described.description as Description };
  }

  /** Returns the new id. After a failure or a cancel, nothing of the dataset remains. */
  async add(dataset: NewDataset, { signal, onProgress }: Watch = {}): Promise<number> {
    const total = storedBytes(dataset);
    const onBytes = (moved: number) => onProgress?.({ phase: 'saving', fraction: moved / total });
    const id = this.#addPending(dataset);
    try {
      await runInSteps(this.#database, this.#fill(id, dataset), { signal, onBytes });
      return id;
    } catch (error) {
      // If the disk refuses this too, the next opening sweeps up.
      await this.#sweep(id).catch(() => {});
      throw error;
    }
  }

  /** Stores a column after all the others, and returns its position. Only a description can name it. */
  async addColumn(id: number, column: Column, { signal }: Watch = {}): Promise<number> {
    return runInSteps(this.#database, this.#appendColumn(id, column), { signal });
  }

  describe(id: number, description: unknown): void {
    this.#described = undefined;
    const sql = 'UPDATE datasets SET description = @description WHERE whole AND id = @id';
    changeOne(this.#database, 'dataset', sql, { id, description: JSON.stringify(description) });
  }

  /** Reads into shared memory. Nothing is cached here. */
  async readColumn(id: number, position: number, { signal }: Watch = {}): Promise<Column> {
    const sql = `SELECT columns.name, type FROM columns JOIN datasets ON id = dataset_id
      WHERE whole AND id = ? AND position = ?`;
    const head = this.#database.prepare<number[], ColumnHead>(sql).get(id, position);
    const steps = assembleColumn(found('dataset', head), (part) =>
      this.#chunks.read(id, `${position}/${part}`),
    );
    return runInSteps(this.#database, steps, { signal });
  }

  async readSource(id: number, { signal }: Watch = {}): Promise<Uint8Array> {
    const steps = this.#chunks.read(id, SOURCE);
    return new Uint8Array(await runInSteps(this.#database, steps, { signal }));
  }

  rename(id: number, name: string): void {
    const sql = 'UPDATE datasets SET name = @name WHERE whole AND id = @id';
    changeOne(this.#database, 'dataset', sql, { id, name });
  }

  /** For good, even from the trash. It and its trees go at once; the promise waits for their space to be freed. */
  async delete(id: number): Promise<void> {
    write(this.#database, () => {
      const sql = `UPDATE datasets SET whole = 0, deleted_at = NULL
        WHERE (whole OR deleted_at IS NOT NULL) AND id = @id`;
      changeOne(this.#database, 'dataset', sql, { id });
      this.#database.prepare('DELETE FROM trees WHERE dataset_id = ?').run(id);
    });
    await this.#sweep(id);
  }

  /** Removes what an interrupted run left half written or half deleted. */
  async sweepUnfinished(): Promise<void> {
    const unfinished = this.#database.prepare<[], number>(
      'SELECT id FROM datasets WHERE NOT whole AND deleted_at IS NULL',
    );
    for (const id of unfinished.pluck().all()) await this.#sweep(id);
  }

  #addPending({ name, fileName, sha256, table, description }: NewDataset): number {
    const sql = `INSERT INTO datasets (name, file_name, sha256, row_count, column_count, description)
      VALUES (@name, @fileName, @sha256, @rows, @columnCount, @description)`;
    return changeOne(this.#database, 'dataset', sql, {
      name,
      fileName,
      sha256,
      rows: table.rows,
      columnCount: table.columns.length,
      description: JSON.stringify(description),
    });
  }

  *#appendColumn(id: number, column: Column): Steps<number> {
    const sql = `INSERT INTO columns SELECT @id, coalesce(max(position) + 1, 0), @name, @type
      FROM columns WHERE dataset_id = @id RETURNING position`;
    const insert = this.#database.prepare<object, number>(sql).pluck();
    const position = found('dataset', insert.get({ id, name: column.name, type: column.type }));
    for (const [part, array] of arraysOf(column)) {
      yield* this.#chunks.write(id, `${position}/${part}`, array);
    }
    return position;
  }

  *#fill(id: number, { table, source }: NewDataset): Steps {
    for (const column of table.columns) yield* this.#appendColumn(id, column);
    yield* this.#chunks.write(id, SOURCE, source);
    this.#database.prepare('UPDATE datasets SET whole = 1 WHERE id = ?').run(id);
  }

  async #sweep(id: number): Promise<void> {
    await runInSteps(this.#database, this.#chunks.delete(id));
    changeOne(this.#database, 'dataset', 'DELETE FROM datasets WHERE id = @id', { id });
  }
}

function storedBytes({ table, source }: NewDataset): number {
  const arrays = table.columns.flatMap(arraysOf);
  return arrays.reduce((sum, [, array]) => sum + array.byteLength, source.byteLength);
}
