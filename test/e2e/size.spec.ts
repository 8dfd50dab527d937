import { FrameDriver } from './drivers/frame.ts';
import { ImportDriver } from './drivers/import.ts';
import { SettingsDriver } from './drivers/settings.ts';
import { writeCustomers } from './support/customers.ts';
import { expect, test } from './support/running-app.ts';

test('the slider resizes the tree, which keeps its size, and columns are ranked', async ({
  app,
}) => {
  const [settings, frame] = [new SettingsDriver(app), new FrameDriver(app)];
  await new ImportDriver(app).open(writeCustomers(app));
  await settings.growFirst('churn');
  await settings.summary('Size').click();
  const slider = app.page.getByRole('slider', { name: 'Tree size' });
  await slider.press('Home');
  await expect(slider).toHaveAttribute('aria-valuetext', '1 leaf');
  await slider.press('ArrowRight');
  await app.page.keyboard.press('Escape');
  await expect(settings.summary('Size')).toHaveText('2 leaves');

  await app.restart();
  await frame.show('Impurity');
  await expect(settings.summary('Size')).toHaveText('2 leaves');
  const card = app.page.getByRole('region', { name: 'Importance by impurity' });
  await card.getByRole('radio', { name: 'Table' }).click();
  await expect(card.getByRole('row', { name: 'contract' })).toContainText('100.0%');
});
