import { DataDriver } from '../e2e/drivers/data.ts';
import { ExplorerDriver } from '../e2e/drivers/explorer.ts';
import { expect, test } from '../e2e/support/fixture.ts';

test('the pictures in the docs', async ({ app }) => {
  await app.resize(1440, 900);
  await new DataDriver(app).openSample('Penguins');
  await expect(new ExplorerDriver(app).arithmetic).toBeVisible();
  await expect(app.page.locator('.recharts-surface').first()).toBeVisible();
  await app.page.mouse.move(0, 0);
  await app.page.screenshot({ path: 'docs/images/tree.png' });
});
