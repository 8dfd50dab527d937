import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import Papa from 'papaparse';

type Row = Record<string, string | number | null>;

// The package exports only its loader, which fetches from the network; its files lie beside that.
const DATA_FOLDER = join(createRequire(import.meta.url).resolve('vega-datasets'), '../../data');

const read = (name: string) => readFile(join(DATA_FOLDER, name), 'utf8');

async function penguins(): Promise<Row[]> {
  const rows: Row[] = JSON.parse(await read('penguins.json'));
  return rows.map((row) => ({ ...row, Sex: row.Sex === '.' ? null : row.Sex }));
}

async function countries(): Promise<Row[]> {
  const text = await read('gapminder-health-income.csv');
  const { data } = Papa.parse<Row>(text, { header: true, skipEmptyLines: true });
  return data.map(({ country, region, population, income, health }) => ({
    country,
    region,
    population,
    income_per_person: income,
    life_expectancy: health,
  }));
}

/** Writes the real sample tables as CSV. */
export async function makeSamples(folder = 'resources/samples'): Promise<void> {
  for (const [name, rows] of Object.entries({ penguins, countries })) {
    await writeFile(join(folder, `${name}.csv`), Papa.unparse(await rows()));
  }
}
