import { DataDriver } from '../e2e/drivers/data.ts';
import { EvaluationDriver } from '../e2e/drivers/evaluation.ts';
import { ExplorerDriver } from '../e2e/drivers/explorer.ts';
import { FrameDriver } from '../e2e/drivers/frame.ts';
import { ReportsDriver } from '../e2e/drivers/reports.ts';
import { SearchDriver } from '../e2e/drivers/search.ts';
import { expect, test } from '../e2e/support/fixture.ts';

/** Charts mount one at a time, after the view that holds them. */
const SETTLING_MS = 1500;

test('the pictures in the docs', async ({ app }) => {
  const { page } = app;
  const [data, frame, search] = [new DataDriver(app), new FrameDriver(app), new SearchDriver(app)];
  const picture = async (name, subject) => {
    await expect(subject.first()).toBeVisible();
    await page.mouse.move(0, 0);
    await page.waitForTimeout(SETTLING_MS);
    await page.screenshot({ path: `docs/images/${name}.png` });
  };
  await app.resize(1440, 900);

  await data.openSample('Penguins');
  await picture('tree', new ExplorerDriver(app).arithmetic);

  await app.resize(1280, 800);
  await search.show();
  await search.start({ leaves: 4, seconds: 3 });
  await picture('search', search.verdict);

  const reports = new ReportsDriver(app);
  await reports.save('Penguin species');
  await picture('report', reports.report);

  await frame.show('Data');
  await picture('data', data.cellsOf(1));

  await frame.follow('Samples');
  await data.openSample('Who passes the exam?');
  await picture('impurity', page.getByRole('region', { name: 'Which column splits best' }));

  await frame.follow('Samples');
  await data.openSample('Four classes');
  await picture('evaluation', new EvaluationDriver(app).classTable);
});
