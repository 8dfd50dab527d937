import { ExplorerDriver } from './drivers/explorer.ts';
import { FrameDriver } from './drivers/frame.ts';
import { ImportDriver } from './drivers/import.ts';
import { ShapingDriver } from './drivers/shaping.ts';
import { TreeDriver } from './drivers/tree.ts';
import { callMain } from './support/bridge.ts';
import { expect, test } from './support/running-app.ts';

test('a disputed split is marked, explained, mapped and swapped for the other choice', async ({
  app,
}) => {
  // Of 40 and 40: p parts (30, 10) from (10, 30), and q parts (15, 0) from (25, 40).
  const rows = Array.from({ length: 80 }, (_, row) =>
    [row < 30 || row >= 70 ? 5 : 2, row < 15 ? 'on' : 'off', row < 40 ? 'a' : 'b'].join(),
  );
  await new ImportDriver(app).open(app.writeFile('table.csv', ['p,q,y', ...rows].join('\n')));
  await expect(new FrameDriver(app).datasets).toHaveCount(1);
  const settings = { target: 'y', prune: 'none', validation: { kind: 'none' } };
  const { value } = await callMain(app, 'datasets.list');
  await callMain(app, 'trees.grow', { datasetId: value[0].id, settings });
  await app.page.reload();
  await new FrameDriver(app).show('Tree');
  const [tree, explorer] = [new TreeDriver(app), new ExplorerDriver(app)];

  await expect(tree.cards.first()).toHaveAccessibleDescription(/would choose differently/);
  await expect(explorer.section('Stability')).toContainText(/p wins \d+% of 100 resamples/);
  const classes = explorer.section('Classes along p');
  await classes.getByRole('radio', { name: 'Table' }).click();
  await expect(classes.locator('tbody tr')).toHaveText([/≤ 2.5\s*40/, /> 4.5\s*40/]);

  await app.page.getByRole('radio', { name: 'Map' }).click();
  const map = app.page.getByRole('region', { name: 'Decision regions' });
  await expect(map.locator('circle')).toHaveCount(80);
  await expect(map.locator('[data-region]')).toHaveCount(3);
  await map.locator('[data-region]').filter({ hasText: 'q is on' }).click();
  await expect(explorer.rule).toContainText('q is on');

  await app.page.getByRole('radio', { name: 'Tree', exact: true }).click();
  await tree.press('Home');
  const choices = explorer.section('Gini and entropy disagree');
  await choices.getByRole('button', { name: /^Entropy: q/ }).click();
  await expect(explorer.section('Classes along p')).toBeHidden();
  await choices.getByRole('button', { name: 'Use the choice of Entropy' }).click();
  await new ShapingDriver(app).press('Edit with training scores');
  await expect(tree.cards.first()).toHaveAccessibleName(/^All rows, q,/);
});
