import type { DesktopApp } from '../support/desktop-app.ts';

/** Filters, in the Data view or the settings bar, and the target's classes. */
export class StepsDriver {
  readonly #app: DesktopApp;

  constructor(app: DesktopApp) {
    this.#app = app;
  }

  get tools() {
    return this.#app.page.getByRole('group', { name: 'Filters' });
  }

  get rowNumbers() {
    return this.#app.page.getByRole('rowheader');
  }

  async pick(field: string, name: string) {
    await this.#app.page.getByRole('combobox', { name: field }).fill(name);
    await this.option(name).click();
  }

  async startFilter(column: string) {
    await this.press('Add a filter');
    await this.pick('Column', column);
  }

  option(name: string) {
    return this.#app.page.getByRole('option', { name, exact: true });
  }

  fill(field: string, value: string) {
    return this.#app.page.getByRole('textbox', { name: field }).fill(value);
  }

  press(name: string) {
    return this.#app.page.getByRole('button', { name, exact: true }).click();
  }
}
