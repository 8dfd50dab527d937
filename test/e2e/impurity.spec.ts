import { FrameDriver } from './drivers/frame.ts';
import { ImpurityDriver } from './drivers/impurity.ts';
import { ImportDriver } from './drivers/import.ts';
import { SettingsDriver } from './drivers/settings.ts';
import { writeCustomers } from './support/customers.ts';
import type { DesktopApp } from './support/desktop-app.ts';
import { expect, test } from './support/running-app.ts';

async function showImpurity(app: DesktopApp, path: string, target: string) {
  await new ImportDriver(app).open(path);
  await new SettingsDriver(app).growFirst(target);
  await new FrameDriver(app).show('Impurity');
  return new ImpurityDriver(app);
}

test('a node’s figures open into arithmetic, and its branches lie on the curves', async ({
  app,
}) => {
  const impurity = await showImpurity(app, writeCustomers(app), 'churn');
  await expect(impurity.columns).toContainText('both pick “contract”');
  await impurity.openArithmetic('contract');
  await expect(impurity.columns).toContainText('100/200 × 0.495');
  await expect(impurity.columns).toContainText('0.42 − 0.295 = 0.125');

  await impurity.goDown('contract is monthly');
  const marks = await impurity.tableOf('curves');
  await expect(marks).toHaveCount(3);
  await expect(marks.filter({ hasText: 'calls is many' }).getByRole('cell')).toHaveText([
    '50',
    '10.0%',
    '0.180',
    '0.469',
  ]);
});

test('a disagreement between Gini and entropy is marked', async ({ app }) => {
  const rows = Array.from({ length: 80 }, (_, row) =>
    [row < 30 || row >= 70 ? 'a' : 'b', row < 15 ? 'a' : 'b', row < 40 ? 'yes' : 'no'].join(),
  );
  const path = app.writeFile('rivals.csv', ['even,lopsided,answer', ...rows].join('\n'));
  const impurity = await showImpurity(app, path, 'answer');
  await expect(impurity.columns).toContainText('Gini picks “even” and entropy picks “lopsided”');
  await expect(impurity.figuresOf('even')).toHaveText(['0.375 1', '0.189 ↓2', '0.189 ↓2']);

  await impurity.tree('Entropy tree').getByRole('button', { name: 'Use entropy' }).click();
  await expect(impurity.tree('Entropy tree')).toContainText('In use');
  await expect(impurity.columns.getByRole('rowheader').first()).toContainText('lopsided');
});

test('a click on the depth chart grows the tree to that depth', async ({ app }) => {
  const impurity = await showImpurity(app, writeCustomers(app), 'churn');
  await expect(impurity.depths).toContainText('at depth 2, with Macro F1 0.875');
  await impurity.clickDepth(1);
  await expect(new SettingsDriver(app).summary('Size')).toHaveText('2 leaves');
});

test('regression compares columns by squared error', async ({ app }) => {
  const path = app.writeFile(
    'prices.csv',
    `size,price\n${'small,1.5\nsmall,3.5\nlarge,7.5\nlarge,9.5\n'.repeat(5)}`,
  );
  const impurity = await showImpurity(app, path, 'price');
  await expect(impurity.figuresOf('size')).toHaveText(['1', '9', '90.0% 1']);
  await expect(impurity.depths).toContainText('R²');
  await expect(impurity.curves).toHaveCount(0);
});
