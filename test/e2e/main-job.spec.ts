import { EvaluationDriver } from './drivers/evaluation.ts';
import { ExplorerDriver } from './drivers/explorer.ts';
import { FrameDriver } from './drivers/frame.ts';
import { ImpurityDriver } from './drivers/impurity.ts';
import { ImportDriver } from './drivers/import.ts';
import { ReportsDriver } from './drivers/reports.ts';
import { SettingsDriver } from './drivers/settings.ts';
import { TreeDriver } from './drivers/tree.ts';
import { writeCustomers } from './support/customers.ts';
import { expect, test } from './support/fixture.ts';

test(
  'a CSV becomes a tree and a report that outlast a restart, with no network',
  { tag: '@offline' },
  async ({ app }) => {
    const frame = new FrameDriver(app);
    const tree = new TreeDriver(app);
    const impurity = new ImpurityDriver(app);
    const evaluation = new EvaluationDriver(app);
    const reports = new ReportsDriver(app);

    async function readTheTree() {
      await frame.show('Tree');
      await expect(frame.headline).toHaveText(
        /^Macro F1 on 200 unseen rows \(5 folds\) 0.875 95%: 0.8\d+–0.9\d+ · Always answering “stayed” scores 0.412$/,
      );
      await tree.select(/^contract is monthly/);
      await expect(new ExplorerDriver(app).rule).toHaveText('contract is monthly');

      await frame.show('Impurity');
      await expect(impurity.node).toContainText('100 rows · Gini 0.495 · entropy 0.993');
      await expect(impurity.figuresOf('calls')).toHaveText(['0.250 1', '0.397 1', '0.397 1']);
      await expect(impurity.tree('Gini tree')).toContainText('0.875');
      await expect(impurity.tree('Entropy tree')).toContainText('0.875');

      await frame.show('Evaluation');
      await expect(evaluation.figuresOf('left')).toHaveText([
        '45',
        '5',
        '15',
        '135',
        '0.900',
        '0.750',
        '0.818 0.728–0.883',
        '60',
      ]);
    }

    await test.step('open the CSV and grow a tree', async () => {
      await app.answerOpenDialog(writeCustomers(app));
      await frame.follow('Open a file');
      await new ImportDriver(app).accept();
      await expect(frame.datasets).toHaveText([/customers.*200/]);
      await new SettingsDriver(app).growFirst('churn');
    });

    await test.step('read a node, its impurity and the F1 table', readTheTree);

    await test.step('save a report', () => reports.save('Who leaves'));

    await test.step('export it as HTML and PDF', async () => {
      expect(await reports.export('HTML', 'report.html')).toContain('Who leaves');
      expect(await reports.export('PDF', 'report.pdf')).toMatch(/^%PDF-/);
    });

    await test.step('restart and find it all again', async () => {
      await app.restart();
      await expect(frame.datasets).toHaveText([/customers.*200/]);
      await expect(frame.trees).toHaveCount(1);
      await readTheTree();
      await frame.show('Reports');
      await reports.open('Who leaves');
      await expect(reports.report).toContainText('0.875');
      await expect(reports.report).toContainText('0.818');
    });

    await test.step('none of it reached for the network', async () => {
      await app.stop();
      expect(app.network.ofChromium).toEqual([]);
      expect(app.network.ofNode).toEqual(['watching main', 'watching worker']);
    });
  },
);
