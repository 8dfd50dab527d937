import type { DesktopApp } from '../support/desktop-app.ts';

/** “Find a better tree”, in the Tree tab. */
export class SearchDriver {
  readonly #app: DesktopApp;

  constructor(app: DesktopApp) {
    this.#app = app;
  }

  async show() {
    await this.#app.page.getByRole('radio', { name: 'Find a better tree' }).click();
  }

  async start({ leaves, seconds }: { leaves: number; seconds: number }) {
    const form = this.#app.page.getByRole('group', { name: 'What to search for' });
    await form.getByRole('textbox', { name: 'At most' }).fill(String(leaves));
    await form.getByRole('textbox', { name: 'Seconds' }).fill(String(seconds));
    await form.getByRole('button', { name: /^Search/ }).click();
  }

  /** Stops once the live training score is this. A search that has nothing left ends by itself. */
  async stopAt(score: string) {
    const { page } = this.#app;
    await page.getByText(`${score} so far`).or(this.verdict).waitFor();
    await page
      .getByRole('button', { name: 'Stop and show the best' })
      .evaluateAll((buttons: HTMLElement[]) => buttons.at(0)?.click());
  }

  get verdict() {
    return this.#app.page.getByRole('region', { name: 'What the search found' });
  }

  tree(name: 'Open tree' | 'Searched tree') {
    return this.#app.page.getByRole('region', { name });
  }

  async keep() {
    await this.verdict.getByRole('button', { name: 'Keep this tree' }).click();
  }
}
