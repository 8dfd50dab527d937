import { DataDriver } from './drivers/data.ts';
import { ExplorerDriver } from './drivers/explorer.ts';
import { SettingsDriver } from './drivers/settings.ts';
import { expect, test } from './support/running-app.ts';

/** Of each 100 customers, 3, 40 and 90 leave. The last two plans give one answer, at other rates. */
const PLANS = [
  ['basic', 700, 3],
  ['plus', 200, 40],
  ['trial', 100, 90],
] as const;
const rows = PLANS.flatMap(([plan, count, rate]) =>
  Array.from({ length: count }, (_, row) => `${plan},${row % 100 < rate ? 'Yes' : 'No'}`),
);

test('a leaf’s answer follows from its counts and the rule, which can be changed', async ({
  app,
}) => {
  const { page } = app;
  const explorer = new ExplorerDriver(app);
  await new DataDriver(app).open(app.writeFile('plans.csv', ['plan,left', ...rows].join('\n')));
  await new SettingsDriver(app).growFirst('left');
  await expect(explorer.panel).toContainText('Gini 0.309');
  await expect(explorer.panel.getByRole('list', { name: 'Class mix' })).toContainText(
    'Yes: 191 (19%)',
  );

  const chip = page.getByRole('button', { name: /^Decision rule:/ });
  await expect(chip).toHaveText('Answers Yes from 33%');
  await expect(page.getByRole('treeitem', { name: /Yes 90%/ })).toBeVisible();
  await page.getByRole('treeitem', { name: /Yes 40%/ }).click();
  await expect(explorer.reason).toContainText('80 ÷ 200 = 40.0%, which reaches the cut-off of 33%');

  await chip.click();
  const control = page.getByRole('dialog', { name: 'Decision rule' });
  await control.getByRole('textbox', { name: 'From a share of' }).fill('45');
  await page.keyboard.press('Enter');
  await expect(chip).toHaveText('Answers Yes from 45%');
  await control.getByRole('button', { name: /Answer$/ }).click();
  await page.getByRole('option', { name: 'No', exact: true }).click();
  await expect(chip).toHaveText('Answers No from 55%');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('treeitem', { name: /No 60%/ })).toBeVisible();
  await expect(page.getByRole('treeitem', { name: /Yes 90%/ })).toBeVisible();
});
