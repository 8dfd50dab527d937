import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';

/** What axe-core rates serious or critical on the page as it stands, a line for each element. */
export async function seriousFaults(page: Page): Promise<string[]> {
  // Evaluated, since the page's policy allows no injected script element.
  if (!(await page.evaluate('"axe" in window'))) {
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8'));
  }
  return page.evaluate(async () => {
    const finite = document.getAnimations().filter((each) => each instanceof CSSTransition);
    for (const transition of finite) transition.finish();
    // React Aria's announcements linger for seconds after the button that they name has gone.
    const scope = { exclude: '[data-live-announcer]' };
    const { violations } = await window['axe'].run(scope, {
      resultTypes: ['violations'],
      preload: false,
    });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
  });
}
