import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FrameDriver } from './drivers/frame.ts';
import { ImportDriver } from './drivers/import.ts';
import { LeavesDriver } from './drivers/leaves.ts';
import { TreeDriver } from './drivers/tree.ts';
import { expect, test } from './support/running-app.ts';

test('the riskiest leaf is found, exported, and traced through the tree', async ({ app }) => {
  const { page } = app;
  const [frame, leaves, tree] = [new FrameDriver(app), new LeavesDriver(app), new TreeDriver(app)];
  const lines = Array.from({ length: 200 }, (_, row) => {
    const age = 10 * (1 + (row % 5));
    return `=고객${row},${age},${age === 30 ? 'left' : 'stayed'}`;
  });
  await new ImportDriver(app).open(
    app.writeFile('ages.csv', ['id,age,churn', ...lines].join('\n')),
  );
  await frame.show('Tree');
  await leaves.press('churn');

  await leaves.show('Leaves');
  await expect(leaves.leaves.first().getByRole('rowheader')).toHaveText('25 < age ≤ 35');
  await expect(page.getByText('its own leaves have no unseen rows')).toBeVisible();
  await leaves.press('Hold out 30% and regrow');
  await expect(leaves.leaves.first().getByRole('cell')).toHaveText(
    '3|left|28|100%|100%|5.00×|12|100%|100%|5.00×|Show the 40 rows'.split('|'),
  );
  await leaves.press('Unseen: Rows');
  await expect(leaves.leaves.last()).toContainText('25 < age ≤ 35');

  await leaves.press('Show the 40 rows');
  const path = join(app.folder, 'risky.csv');
  await leaves.exportTo(path);
  const saved = readFileSync(path, 'utf8').split('\r\n');
  expect(saved).toHaveLength(42);
  expect(saved.slice(0, 2)).toEqual(['\uFEFFid,age,churn', `"'=고객2",30,left`]);

  await leaves.press(/^Show the path of row 8$/);
  await expect(leaves.answer).toContainText('Predicted churn: left');
  const age = page.getByRole('textbox', { name: 'age' });
  await age.fill('old');
  await expect(leaves.answer).toContainText('No prediction');
  await age.fill('25');
  await expect(leaves.answer).toContainText('stayed: 100.0%');
  await expect(tree.selected).toHaveAccessibleName(/age ≤ 25/);

  await leaves.show('Replay');
  await expect(tree.cards).toHaveCount(3);
  await expect(page.getByText('Gini = 1 − (28/140)² − (112/140)² = 0.32')).toBeVisible();
  await leaves.press('Next split');
  await expect(tree.cards).toHaveCount(5);
});

test('the calculator works out a gain with no data open', async ({ app }) => {
  await new FrameDriver(app).show('Impurity');
  const calculator = app.page.getByRole('region', { name: 'Impurity calculator' });
  await expect(calculator).toContainText(/Information gain = 0.94 − 0.694 ≈ 0.247/);
  const cell = calculator.getByRole('textbox', { name: 'Branch 2, Class B' });
  await cell.fill('-1');
  await expect(calculator.getByRole('alert')).toBeVisible();
  await cell.fill('4');
  await expect(calculator).toContainText('Gini = 1 − (9/18)² − (9/18)² = 0.5');
});
