import type { DesktopApp } from '../support/desktop-app.ts';

/** The sidebar, the tabs and the footer. */
export class FrameDriver {
  readonly #app: DesktopApp;

  constructor(app: DesktopApp) {
    this.#app = app;
  }

  async show(view: 'Data' | 'Tree' | 'Impurity' | 'Evaluation' | 'Reports') {
    await this.#app.page.getByRole('tab', { name: view }).click();
  }

  get datasets() {
    return this.#sidebar.getByRole('list', { name: 'Datasets' }).getByRole('listitem');
  }

  get trees() {
    return this.#sidebar.getByRole('list', { name: /^Trees of/ }).getByRole('listitem');
  }

  get headline() {
    return this.#footer.getByRole('status');
  }

  /** A dataset or a tree. */
  async select(name: string) {
    await this.#sidebar.getByRole('listitem').getByText(name, { exact: true }).click();
  }

  async follow(link: 'Open a file' | 'Samples' | 'New tree') {
    await this.#sidebar.getByRole('button', { name: link, exact: true }).click();
  }

  async rename(name: string, newName: string) {
    await this.choose(name, 'Rename');
    await this.#app.page.getByRole('textbox', { name: 'Name' }).fill(newName);
    await this.#app.page.keyboard.press('Enter');
  }

  async delete(name: string, answer: 'Delete' | 'Cancel' = 'Delete') {
    await this.choose(name, 'Delete');
    await this.#app.page.getByRole('alertdialog').getByRole('button', { name: answer }).click();
  }

  async choose(name: string, action: 'Rename' | 'Duplicate' | 'Delete') {
    await this.#sidebar.getByRole('button', { name: `Actions for ${name}`, exact: true }).click();
    await this.#app.page.getByRole('menuitem', { name: action }).click();
  }

  async openWarnings() {
    await this.#footer.getByRole('button', { name: 'warning' }).click();
    return this.#app.page.getByRole('dialog').getByRole('note');
  }

  get #sidebar() {
    return this.#app.page.getByRole('navigation', { name: 'Workspace' });
  }

  get #footer() {
    return this.#app.page.getByRole('region', { name: 'Score', exact: true });
  }
}
