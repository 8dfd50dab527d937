import type { DesktopApp } from '../support/desktop-app.ts';

export class ImportDriver {
  readonly #app: DesktopApp;

  constructor(app: DesktopApp) {
    this.#app = app;
  }

  get dialog() {
    return this.#app.page.getByRole('dialog', { name: /^How to read/ });
  }

  get table() {
    return this.dialog.getByRole('table', { name: 'Preview' });
  }

  /** Rows are counted from 1. */
  cellsOf(row: number) {
    return this.table.getByRole('row').nth(row).getByRole('cell');
  }

  button(name: string | RegExp) {
    return this.dialog.getByRole('button', { name });
  }

  async set(field: string, choice: string) {
    await this.button(field).click();
    await this.#app.page.getByRole('option', { name: choice }).click();
  }

  /** Overrules the note that has these words. */
  async keep(words: string) {
    const note = this.dialog.getByRole('note').filter({ hasText: words });
    await note.getByRole('button', { name: 'Keep' }).click();
  }

  async submit() {
    await this.button(/^(Import|Read again|Keep as read)$/).click();
  }

  async accept() {
    await this.submit();
    await this.dialog.waitFor({ state: 'hidden' });
  }

  /** Opens a file from the menu, and takes it as previewed. */
  async open(path: string) {
    await this.#app.openFromMenu(path);
    await this.accept();
  }
}
