import { join } from 'node:path';
import { DataDriver } from './drivers/data.ts';
import { ImportDriver } from './drivers/import.ts';
import { expect, test } from './support/running-app.ts';

const FILES = join(import.meta.dirname, '../main/ingest/formats/files');

test('a workbook opens on either sheet, and dropped files of other formats open', async ({
  app,
}) => {
  const [data, preview] = [new DataDriver(app), new ImportDriver(app)];
  await data.choose(join(FILES, 'sheets.xlsx'));
  await expect(preview.cellsOf(1).first()).toHaveText('007');
  await preview.accept();
  await expect(data.cellsOf(1).first()).toHaveText('007');

  await data.changeReading();
  await preview.set('Sheet', 'Lookup');
  await expect(preview.cellsOf(1)).toHaveText(['a', '1']);
  await preview.accept();
  await expect(app.page.getByText('sheets.xlsx · Sheet “Lookup”')).toBeVisible();

  await app.drop(join(FILES, 'types.parquet'));
  await preview.accept();
  await expect(data.cellsOf(1).first()).toHaveText('9007199254740993');

  await app.drop(join(FILES, 'survey.sav'));
  await expect(preview.cellsOf(1).first()).toHaveText('남성');
  await expect(preview.button('Delimiter')).toBeHidden();
  await preview.accept();
  await expect(app.page.getByText('survey.sav · SPSS')).toBeVisible();
});
