import { parse } from 'node:path';
import type { DesktopApp } from '../support/desktop-app.ts';
import { ImportDriver } from './import.ts';

/** The welcome page, importing, and the Data view. */
export class DataDriver {
  readonly #app: DesktopApp;

  constructor(app: DesktopApp) {
    this.#app = app;
  }

  get grid() {
    return this.#app.page.getByRole('table', { name: /^Rows of/ });
  }

  get notes() {
    return this.#app.page.getByRole('note');
  }

  get dialog() {
    return this.#app.page.getByRole('dialog');
  }

  /** Picks the file in the Open dialog, which shows its preview. */
  async choose(path: string) {
    await this.#app.answerOpenDialog(path);
    await this.#app.page.getByRole('button', { name: 'Open a file' }).first().click();
  }

  async open(path: string) {
    await this.choose(path);
    await new ImportDriver(this.#app).accept();
    const name = `Rows of ${parse(path).name}`;
    await this.#app.page.getByRole('table', { name }).waitFor();
  }

  async openSample(title: string) {
    await this.#app.page.getByRole('button', { name: title }).click();
  }

  header(column: string) {
    const name = this.#app.page.getByTitle(column, { exact: true });
    return this.grid.getByRole('columnheader').filter({ has: name });
  }

  /** Rows are counted from 1. */
  cellsOf(row: number) {
    return this.grid.locator(`[aria-rowindex="${row + 1}"]`).getByRole('cell');
  }

  async scrollToEnd() {
    await this.grid.evaluate((grid) => grid.scrollTo(grid.scrollWidth, grid.scrollHeight));
  }

  async growFrom(column: string) {
    await this.header(column).getByRole('button').first().click();
    await this.dialog.getByRole('button', { name: 'Grow a tree' }).click();
  }

  get steps() {
    return this.#app.page.getByRole('region', { name: 'Steps' });
  }

  async beginStep(column: string, action: string) {
    await this.header(column).getByRole('button').first().click();
    await this.dialog.getByRole('button', { name: action }).click();
    await this.dialog.getByRole('textbox').first().waitFor();
  }

  /** Fills the fields of a step's dialog, by their labels, and presses Enter. */
  async finishStep(fields: Record<string, string>) {
    for (const [label, text] of Object.entries(fields))
      await this.dialog.getByLabel(label, { exact: true }).fill(text);
    await this.#app.page.keyboard.press('Enter');
    await this.dialog.waitFor({ state: 'hidden' });
  }

  async changeReading() {
    await this.#app.page.getByRole('button', { name: 'Change how it is read' }).click();
  }

  async retype(column: string, type: string) {
    await this.header(column).getByRole('button').first().click();
    await this.dialog.getByRole('radio', { name: type }).click();
  }
}
