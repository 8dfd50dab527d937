import { FrameDriver } from './drivers/frame.ts';
import { ImportDriver } from './drivers/import.ts';
import { SearchDriver } from './drivers/search.ts';
import { SettingsDriver } from './drivers/settings.ts';
import { ShapingDriver } from './drivers/shaping.ts';
import { TreeDriver } from './drivers/tree.ts';
import { callMain } from './support/bridge.ts';
import { writeCustomers } from './support/customers.ts';
import { expect, test } from './support/running-app.ts';

const driversOf = (app) => ({
  frame: new FrameDriver(app),
  settings: new SettingsDriver(app),
  shaping: new ShapingDriver(app),
  tree: new TreeDriver(app),
});

async function growChurn(app) {
  await new ImportDriver(app).open(writeCustomers(app));
  await new SettingsDriver(app).growFirst('churn');
}

const menuOffers = (app) => () =>
  app.electron.evaluate(({ Menu }) =>
    ['undo', 'redo'].filter((id) => Menu.getApplicationMenu().getMenuItemById(id).enabled),
  );

test('a change of settings asks before it replaces edits, and can go to a copy', async ({
  app,
}) => {
  const { frame, settings, shaping, tree } = driversOf(app);
  const question = app.page.getByRole('alertdialog', { name: 'Replace your edits?' });
  const answer = async (name) => {
    await question.getByRole('button', { name }).click();
    await expect(question).toBeHidden();
  };
  await growChurn(app);
  await expect.poll(menuOffers(app)).toEqual([]);
  await shaping.press('Prune here');
  await shaping.press('Edit with training scores');
  await expect(tree.cards).toHaveCount(1);
  await expect.poll(menuOffers(app)).toEqual(['undo']);

  await settings.predict('calls');
  await answer('Cancel');
  await expect(settings.bar.getByRole('combobox', { name: 'Predict' })).toHaveValue('churn');
  await expect(shaping.button('1 edit')).toBeVisible();

  await settings.summary('Size').click();
  await app.page.getByRole('slider', { name: 'Tree size' }).press('Home');
  await answer('Replace the edits');
  await shaping.closeDialog();
  await expect(shaping.button('Shape by hand')).toBeVisible();
  await shaping.press('Undo');
  await expect(shaping.button('1 edit')).toBeVisible();

  await settings.predict('calls');
  await answer('Change a copy');
  await expect(tree.canvas).toHaveAccessibleName(/for calls/);
  await frame.select('churn');
  await expect(shaping.button('1 edit')).toBeVisible();
  await frame.show('Data');
  await expect.poll(menuOffers(app)).toEqual([]);
});

test('trees and searches go on while another grows, or their tree changes', async ({ app }) => {
  const { frame, settings, shaping } = driversOf(app);
  const search = new SearchDriver(app);
  const { datasetId } = (await callMain(app, 'samples.open', { key: 'penguins' })).value;
  const endless = { algorithm: 'search', maxLeaves: 24, budget: 600, validation: { kind: 'none' } };
  await callMain(app, 'trees.grow', {
    datasetId,
    settings: { ...endless, target: 'Sex', effort: 1 },
  });
  await app.page.reload();
  await frame.show('Tree');
  await settings.enter('Method', 'Seconds to search', '500');
  await frame.follow('New tree');
  await settings.pickTarget('Species');
  await expect(frame.trees).toHaveText([/^Sex ?Growing…/, /^Species/]);
  await search.show();
  await search.start({ leaves: 24, seconds: 600 });
  await shaping.press('Stop and show the best');
  await expect(search.verdict).toBeVisible();
  await frame.select('Sex');
  await shaping.press('Stop');
  await expect(shaping.button('Undo')).toBeEnabled();

  await search.show();
  await search.start({ leaves: 24, seconds: 600 });
  await shaping.press('Undo');
  await expect(app.page.getByText('This search began before the tree last changed')).toBeVisible();
  await shaping.press('Stop and show the best');
  await expect(search.verdict).toBeVisible();
});

test('a deletion’s Undo goes once the thing is back, or gone for good', async ({ app }) => {
  const { frame, shaping } = driversOf(app);
  const toasts = app.page.locator('[data-tone=done]');
  await growChurn(app);
  await frame.delete('churn');
  await toasts.waitFor();
  await shaping.button('Recently deleted').press('Enter');
  await shaping.button('Restore churn').press('Enter');
  await expect(frame.trees).toHaveCount(1);
  expect(await toasts.count()).toBe(0);

  await frame.delete('churn');
  await toasts.waitFor();
  for (const name of ['Recently deleted', 'Remove all for good…', 'Remove for good'])
    await shaping.press(name);
  await expect(shaping.button('Recently deleted')).toBeHidden();
  expect(await toasts.count()).toBe(0);
});
