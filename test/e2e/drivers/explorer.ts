import type { DesktopApp } from '../support/desktop-app.ts';

export class ExplorerDriver {
  readonly #app: DesktopApp;

  constructor(app: DesktopApp) {
    this.#app = app;
  }

  get panel() {
    return this.#app.page.getByRole('complementary', { name: 'Split explorer' });
  }

  get rule() {
    return this.panel.getByRole('heading').first();
  }

  /** Why the split won, or why the leaf stopped. */
  get reason() {
    return this.panel.getByRole('note');
  }

  get rivals() {
    return this.panel.getByRole('table', { name: 'Rival splits' }).locator('tbody tr');
  }

  get arithmetic() {
    return this.section('The arithmetic');
  }

  section(name: string) {
    return this.panel.getByRole('region', { name });
  }

  async pick(column: string) {
    await this.rivals.filter({ has: this.#app.page.getByText(column, { exact: true }) }).click();
  }

  async measureBy(name: string) {
    await this.arithmetic.getByRole('radio', { name }).click();
  }

  async openFigure(name: string) {
    await this.arithmetic.getByRole('button', { name, exact: true }).first().click();
  }
}
