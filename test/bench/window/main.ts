import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ShapingDriver } from '../../e2e/drivers/shaping.ts';
import { TreeDriver } from '../../e2e/drivers/tree.ts';
import { DesktopApp } from '../../e2e/support/desktop-app.ts';
import { freezesDuring, timeNext } from './probes.ts';
import { mixedCsv } from './table.ts';

const DEEPEST = 5;
const DRAG_STEPS = 21;
const PATIENCE_MS = 900_000;
const RIVALS = 'table[aria-label="Rival splits"]';
const PREVIEW = '[aria-label="Preview of the split"]';

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

function report(label, figures) {
  console.log(`${label.padEnd(28)}${JSON.stringify(figures)}`);
  return figures;
}

// Finding things by role would itself hold up the page, so the timed stretches use plain selectors.

async function importTable(app, path) {
  await app.openFromMenu(path);
  await app.page.locator('[role=dialog] button', { hasText: /^Import$/ }).click();
  await app.page.locator('[role=dialog]').waitFor({ state: 'detached' });
  await app.page.locator('[role=cell]', { hasText: /\.\d/ }).first().waitFor();
}

async function train(app) {
  await app.page.locator('[role=tab]', { hasText: 'Tree' }).click();
  await app.page.locator('button[aria-label^="Predict y,"]').click();
  await app.page.locator(RIVALS).waitFor();
}

/** Opens the selected node, and returns those of its children that split. */
async function splitsBelow(tree) {
  if ((await tree.selected.getAttribute('aria-expanded')) === 'false') await tree.press('Enter');
  await tree.press('0');
  const keys = await tree.selected.evaluate((card) => {
    const level = Number(card.ariaLevel) + 1;
    const children = [];
    for (
      let next = card.nextElementSibling;
      Number(next?.ariaLevel) >= level;
      next = next.nextElementSibling
    ) {
      if (Number(next.ariaLevel) === level && next.dataset.kind === 'split')
        children.push(next.dataset.place);
    }
    return children;
  });
  return keys.map((key) => tree.canvas.locator(`[data-place="${key}"]`));
}

/** Goes down from the root, clicking each child once and going on from the last. */
async function selectNodes(app) {
  const tree = new TreeDriver(app);
  const times = [];
  for (let depth = 1; depth <= DEEPEST; depth++) {
    const splits = await splitsBelow(tree);
    if (splits.length === 0) break;
    for (const card of splits) {
      await card.hover();
      const time = await timeNext(app, 'pointerdown', RIVALS);
      await card.click();
      times.push(await time());
    }
  }
  return times;
}

/** At the root, which has the most rows. */
async function dragThreshold(app) {
  await new TreeDriver(app).press('Home');
  const places = Array.from({ length: DRAG_STEPS + 1 }, (_, at) => 0.25 + at / (2 * DRAG_STEPS));
  const times = [];
  let time;
  await new ShapingDriver(app).drag(places, async () => {
    if (time) times.push(await time());
    else await app.page.locator(`${PREVIEW}:not([aria-busy=true])`).waitFor();
    time = await timeNext(app, 'pointermove', PREVIEW);
  });
  return times;
}

const rows = Number(process.argv[2] ?? 1_000_000);
if (!Number.isInteger(rows) || rows < 1000) throw new Error('Give a row count of 1000 or more.');
mkdirSync(process.env.BENCH_DATA, { recursive: true });
const path = mixedCsv(rows);
const app = new DesktopApp(mkdtempSync(join(tmpdir(), 'coppice-bench-')));
let result;
try {
  await app.start();
  app.page.setDefaultTimeout(PATIENCE_MS);
  await app.page.getByRole('navigation', { name: 'Workspace' }).waitFor();
  const freezes = [
    report('Freezes in import, ms', await freezesDuring(app, () => importTable(app, path))),
    report('Freezes in training, ms', await freezesDuring(app, () => train(app))),
  ];
  app.page.setDefaultTimeout(30_000);
  result = {
    rows,
    selectNodeMs: median(report('Selecting nodes, ms', await selectNodes(app))),
    dragMs: median(report('Steps of a drag, ms', await dragThreshold(app))),
    longestFreezeMs: Math.max(...freezes.flatMap(Object.values)),
  };
} finally {
  await app.stop();
  rmSync(app.folder, { recursive: true, force: true });
}
if (app.errors.length > 0) throw new Error(app.errors.join('\n'));
console.log(JSON.stringify(result));
