import { DataDriver } from './drivers/data.ts';
import { ExplorerDriver } from './drivers/explorer.ts';
import { SettingsDriver } from './drivers/settings.ts';
import { TreeDriver } from './drivers/tree.ts';
import { expect, test } from './support/running-app.ts';

const SIZES = `size,w,sold\n${'low,1,no\nlow,1,no\nmedium,5,yes\nhigh,0.5,no\n'.repeat(10)}`;

test('a tree is weighted, limited, and split along an order', async ({ app }) => {
  const { page } = app;
  const [settings, tree, explorer] = [
    new SettingsDriver(app),
    new TreeDriver(app),
    new ExplorerDriver(app),
  ];
  await new DataDriver(app).open(app.writeFile('sizes.csv', SIZES));
  await settings.growFirst('sold');

  await settings.summary('Method').click();
  await page.getByRole('combobox', { name: 'Weight column' }).click();
  await page.getByRole('option', { name: 'w', exact: true }).click();
  await page.mouse.click(0, 0);
  await expect(tree.card('All rows')).toContainText(/40 rows.*weight 75/);

  await settings.summary('From').click();
  await page.getByRole('combobox', { name: 'Put levels in order' }).click();
  await page.getByRole('option', { name: 'size', exact: true }).last().click();
  const levels = page.getByRole('grid', { name: 'Levels, lowest first' }).getByRole('row');
  await expect(levels).toHaveText([/low/, /medium/, /high/]);
  await page.getByRole('button', { name: 'Move high up' }).click();
  await expect(levels).toHaveText([/low/, /high/, /medium/]);
  await levels.nth(1).dragTo(levels.last(), { targetPosition: { x: 80, y: 26 } });
  await expect(levels).toHaveText([/low/, /medium/, /high/]);
  await levels.first().click();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(
    page.getByRole('button', { name: /^Insert/ }).and(page.locator(':focus')),
  ).toBeAttached();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(levels).toHaveText([/medium/, /low/, /high/]);
  await page.getByRole('button', { name: 'Guess from the names' }).click();
  await page.getByRole('button', { name: 'Use this order' }).click();
  await expect(page.getByText('size: low < medium < high')).toBeVisible();
  await page.mouse.click(0, 0);
  await expect(settings.summary('Size')).toHaveText('3 leaves');

  await settings.enter('Size', 'Most leaves', '2');
  await expect(settings.summary('Size')).toHaveText('2 leaves');
  await tree.select(/size is one of/);
  await expect(explorer.reason).toContainText(
    /91% of the weight of its 20 rows.*limit of 2 leaves/,
  );
  await expect(page.getByRole('status').getByText(/unweighted/)).toBeVisible();
});
