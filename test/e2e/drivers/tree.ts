import type { DesktopApp } from '../support/desktop-app.ts';

export class TreeDriver {
  readonly #app: DesktopApp;

  constructor(app: DesktopApp) {
    this.#app = app;
  }

  get canvas() {
    return this.#app.page.getByRole('tree', { name: /^Decision tree for/ });
  }

  get cards() {
    return this.canvas.getByRole('treeitem');
  }

  get selected() {
    return this.canvas.getByRole('treeitem', { selected: true });
  }

  /** By the test that leads to it, such as “outlook is sunny”, or by anything else it says. */
  card(name: string | RegExp) {
    return this.canvas.getByRole('treeitem', { name });
  }

  async select(name: string | RegExp) {
    await this.card(name).click();
  }

  async toggle(name: string | RegExp) {
    await this.card(name).locator('[data-toggle]').click();
  }

  get minimap() {
    return this.#app.page.getByRole('application', { name: 'Map of the tree' });
  }

  get search() {
    return this.#app.page.getByRole('search');
  }

  async find(column: string) {
    await this.search.getByRole('combobox').fill(column);
    await this.#app.page.getByRole('option', { name: column, exact: true }).click();
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.canvas.press(key);
  }

  async command(name: string) {
    const toolbar = this.#app.page.getByRole('toolbar', { name: 'View of the tree' });
    await toolbar.getByRole('button', { name }).click();
  }
}
