import { ImportDriver } from '../drivers/import.ts';
import type { DesktopApp } from './desktop-app.ts';

/** Mostly cats, and one fox that is never guessed. */
export const PETS = `truth,guess\n${'cat,cat\n'.repeat(15)}cat,dog\ndog,dog\ndog,dog\ndog,cat\nfox,cat\n`;

const sizes = Array.from({ length: 60 }, (_, row) => `${row % 12},${(row % 12) * 10 + row / 8}\n`);
export const SIZES = `size,price\n${sizes.join('')}`;

export async function openTable(app: DesktopApp, name: string, csv: string) {
  await new ImportDriver(app).open(app.writeFile(`${name}.csv`, csv));
  await app.page.getByRole('list', { name: 'Datasets' }).getByText(name, { exact: true }).waitFor();
}
