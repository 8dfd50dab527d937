import type { DesktopApp } from '../support/desktop-app.ts';

/** The controls that edit a tree by hand. */
export class ShapingDriver {
  readonly #app: DesktopApp;

  constructor(app: DesktopApp) {
    this.#app = app;
  }

  get handle() {
    return this.#app.page.getByRole('slider', { name: /^Threshold on/ });
  }

  /** The figures that follow the handle. It is `aria-busy` until they have caught up. */
  get preview() {
    return this.#app.page.getByRole('group', { name: 'Preview of the split' });
  }

  get threshold() {
    return this.preview.getByRole('textbox', { name: 'Threshold' });
  }

  button(name: string | RegExp) {
    return this.#app.page.getByRole('button', { name, exact: true });
  }

  async press(name: string | RegExp) {
    await this.button(name).click();
  }

  async splitAt(threshold: string) {
    await this.threshold.fill(threshold);
    await this.threshold.press('Enter');
  }

  async grow(how: string) {
    await this.press('Grow');
    await this.#app.page.getByRole('menuitem', { name: how }).click();
  }

  async moveLevel(level: string, side: 'Left' | 'Right') {
    await this.press('Move levels');
    const branches = this.#app.page.getByRole('radiogroup', { name: `Branch of ${level}` });
    await branches.getByRole('radio', { name: side }).click();
    await this.closeDialog();
  }

  async startBare() {
    await this.press('Shape by hand');
    await this.press('Start from a bare root');
  }

  async setRowsAside({ sealsTest = false } = {}) {
    if (sealsTest) await this.#app.page.getByText('Also seal test rows').click();
    await this.press('Set rows aside');
  }

  /** Newest first. */
  async edits() {
    await this.press(/^\d+ edits?$/);
    const items = this.#app.page.getByRole('list', { name: 'Edits' }).getByRole('listitem');
    await items.first().waitFor();
    const edits = await items.allInnerTexts();
    await this.closeDialog();
    return edits;
  }

  async closeDialog() {
    await this.#app.page.keyboard.press('Escape');
    await this.#app.page.getByRole('dialog').waitFor({ state: 'detached' });
  }

  /** Drags the threshold through places on its curve, from 0 (left) to 1 (right). */
  async drag(places: number[], afterStep?: () => Promise<unknown>) {
    const { mouse } = this.#app.page;
    const plot = this.handle.locator('rect');
    await plot.scrollIntoViewIfNeeded();
    await plot.hover();
    const box = await plot.boundingBox();
    if (!box) throw new Error('The gain curve is not in view');
    await mouse.down();
    for (const place of places) {
      await mouse.move(box.x + place * box.width, box.y + box.height / 2);
      await afterStep?.();
    }
    await mouse.up();
  }
}
