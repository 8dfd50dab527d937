import type { DesktopApp } from '../support/desktop-app.ts';

export class EvaluationDriver {
  readonly #app: DesktopApp;

  constructor(app: DesktopApp) {
    this.#app = app;
  }

  async show() {
    await this.#app.page.getByRole('tab', { name: 'Evaluation' }).click();
  }

  async scoreOn(subject: 'Unseen rows' | 'Training rows' | 'Two columns' | 'Typed matrix') {
    await this.#app.page.getByRole('radio', { name: subject }).click();
  }

  async chooseColumn(role: 'Actual' | 'Predicted', column: string) {
    const { page } = this.#app;
    await page.getByRole('combobox', { name: role }).click();
    await page.getByRole('option', { name: column, exact: true }).click();
  }

  async chooseClass(label: string) {
    await this.classTable.getByRole('button', { name: label, exact: true }).click();
  }

  /** The card of a figure, such as “Macro F1”. A click opens its arithmetic. */
  score(name: string) {
    const cards = this.scores.getByRole('button');
    return cards.filter({ has: this.#app.page.getByText(name, { exact: true }) });
  }

  /** TP, FP, FN, TN, precision, recall, F1 and support. */
  figuresOf(label: string) {
    const heading = this.#app.page.getByRole('rowheader', { name: label, exact: true });
    return this.classTable.getByRole('row').filter({ has: heading }).getByRole('cell');
  }

  /** Row by row; with an outcome, only the cells lit as that. */
  cells(outcome?: 'tp' | 'fp' | 'fn' | 'tn') {
    const matrix = this.#app.page.getByRole('table', { name: 'Confusion matrix' });
    return matrix.locator(outcome ? `td[data-kind=${outcome}]` : 'tbody td');
  }

  get heading() {
    return this.#app.page.getByRole('heading', { name: 'scored on' });
  }

  get scores() {
    return this.#app.page.getByRole('region', { name: 'Scores' });
  }

  get classTable() {
    return this.#app.page.getByRole('table', { name: 'Each class' });
  }

  get arithmetic() {
    return this.#app.page.getByRole('region', { name: 'The arithmetic' });
  }
}
