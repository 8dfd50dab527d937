import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Papa from 'papaparse';
import writeFileAtomic from 'write-file-atomic';

type Row = Record<string, string | number | null>;

// The package exports only its loader, which fetches from the network; its files lie beside that.
const DATA_FOLDER = join(createRequire(import.meta.url).resolve('vega-datasets'), '../../data');

const TIDY: Record<string, (row: Row) => Row> = {
  penguins: (row) => ({ ...row, Sex: row.Sex === '.' ? null : row.Sex }),
  cars: (row) => ({ ...row, Year: String(row.Year).slice(0, 4) }),
};

/** Writes the real sample tables as CSV. */
export async function makeSamples(folder = 'resources/samples'): Promise<void> {
  for (const [name, tidy] of Object.entries(TIDY)) {
    const rows: Row[] = JSON.parse(await readFile(join(DATA_FOLDER, `${name}.json`), 'utf8'));
    await writeFileAtomic(join(folder, `${name}.csv`), Papa.unparse(rows.map(tidy)));
  }
}
