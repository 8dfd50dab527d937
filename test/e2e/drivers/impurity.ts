import type { DesktopApp } from '../support/desktop-app.ts';

export class ImpurityDriver {
  readonly #app: DesktopApp;

  constructor(app: DesktopApp) {
    this.#app = app;
  }

  get node() {
    return this.#region('Selected node');
  }

  get columns() {
    return this.#region('Which column splits best');
  }

  get curves() {
    return this.#region('Impurity by class share');
  }

  get depths() {
    return this.#region('Score by depth');
  }

  tree(name: 'Gini tree' | 'Entropy tree') {
    return this.#region(name);
  }

  /** Each is a figure and its rank. */
  figuresOf(column: string) {
    return this.#row(column).getByRole('cell');
  }

  async openArithmetic(column: string) {
    await this.#row(column).getByRole('button').click();
  }

  async goDown(branch: string) {
    await this.node.getByRole('button', { name: 'Go down a branch' }).click();
    await this.#app.page.getByRole('option', { name: branch }).click();
  }

  async tableOf(chart: 'curves' | 'depths') {
    await this[chart].getByRole('radio', { name: 'Table' }).click();
    return this[chart].locator('tbody tr');
  }

  /** Clicks the chart above that depth's tick. */
  async clickDepth(depth: number) {
    const tick = this.depths.locator('svg').getByText(String(depth), { exact: true });
    const chart = this.depths.getByRole('application');
    const [from, to] = [await chart.boundingBox(), await tick.boundingBox()];
    await chart.click({ position: { x: to.x + to.width / 2 - from.x, y: from.height / 2 } });
  }

  #row(column: string) {
    const name = this.#app.page.getByRole('rowheader').getByText(column, { exact: true });
    return this.columns.getByRole('row').filter({ has: name });
  }

  #region(name: string) {
    return this.#app.page.getByRole('region', { name, exact: true });
  }
}
