import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReportsDriver } from './drivers/reports.ts';
import { SettingsDriver } from './drivers/settings.ts';
import { expect, test } from './support/running-app.ts';
import { openTable, SIZES } from './support/scored-tables.ts';

test('a tree leaves as a query and a picture, and a report’s tree as a model file', async ({
  app,
}) => {
  const reports = new ReportsDriver(app);
  const exported = async (entry, fileName) => {
    const path = join(app.folder, fileName);
    await reports.startExport(entry, path);
    await app.page.getByText(`Exported ${fileName}`).waitFor();
    return readFileSync(path);
  };
  await openTable(app, 'sizes', SIZES);
  await new SettingsDriver(app).growFirst('price');

  expect(String(await exported('Tree as SQL', 'tree.sql'))).toContain('END AS prediction');
  const width = Number(
    / width="([\d.]+)"/.exec(String(await exported('Tree as SVG', 'tree.svg')))[1],
  );
  const picture = await exported('Tree as PNG', 'tree.png');
  expect(picture.toString('latin1', 1, 4)).toBe('PNG');
  expect(picture.readUInt32BE(16)).toBeCloseTo(2 * width, -1);

  await reports.save('Prices');
  const model = JSON.parse(String(await exported('Model file', 'tree.json')));
  expect(model).toMatchObject({ format: 'coppice-model', target: { name: 'price' } });
});
