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
