import { DataDriver } from './drivers/data.ts';
import { SettingsDriver } from './drivers/settings.ts';
import { StepsDriver } from './drivers/steps.ts';
import { expect, test } from './support/running-app.ts';

const WINES = 'acid,colour,quality\n3,red,5\n1,white,8\n9,red,7\nNA,red,4\n5,red,8\n2,red,5\n';

test('rows are sorted, filtered and profiled, and a tree is grown on them', async ({ app }) => {
  const [data, steps, settings] = [
    new DataDriver(app),
    new StepsDriver(app),
    new SettingsDriver(app),
  ];
  await data.open(app.writeFile('wines.csv', WINES));
  await data.header('acid').getByRole('button', { name: 'Sort ascending' }).click();
  await expect(steps.rowNumbers).toHaveText(['2', '6', '1', '5', '3', '4']);

  await steps.startFilter('colour');
  await steps.option('red').click();
  await steps.press('Apply the filter');
  await steps.startFilter('acid');
  await steps.fill('At least', '3');
  await steps.press('Apply the filter');
  await expect(steps.rowNumbers).toHaveText(['1', '5', '3']);
  await expect(steps.tools).toContainText('3 of 6 rows');
  await steps.press('Remove: acid ≥ 3');
  await expect(steps.tools).toContainText('5 of 6 rows');

  await steps.pick('Profile against', 'quality');
  await data.header('colour').getByRole('button').first().click();
  await data.dialog.getByRole('radio', { name: 'Table' }).nth(1).click();
  await expect(app.page.getByRole('table', { name: 'Class mix of quality' })).toContainText(
    'red520%40%20%20%',
  );
  await app.page.keyboard.press('Escape');

  await steps.press('Grow a tree on these rows');
  await steps.press('Rows and classes');
  await steps.option('4').click();
  await steps.option('5').click();
  await steps.press('Merge');
  await expect(steps.option('4 + 5')).toBeVisible();
  await steps.fill('Cut quality into classes at', '7');
  await steps.press('Cut');
  await expect(steps.option('4 + 5')).toBeHidden();

  await app.restart();
  await app.page.getByRole('list', { name: 'Trees of wines' }).getByText('quality').click();
  await app.page.getByRole('tab', { name: 'Tree' }).click();
  await expect(settings.bar).toContainText(/colour is “red”.*Cut into “< 7” and “≥ 7”/);
});
