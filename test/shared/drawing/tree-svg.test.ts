import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { fitText, textWidth } from '#shared/formatting/fit-text.ts';
import { TreeSvg } from '#shared/drawing/tree-svg.tsx';
import { en } from '#shared/i18n/en/index.ts';
import { balanced, byAge, leaf, modelOf } from '../tree/model-of.ts';

const drawn = (model, mostLeaves) =>
  renderToStaticMarkup(createElement(TreeSvg, { model, text: en, mostLeaves }));
const stump = byAge(30, leaf(3, 1), { ...leaf(0, 6), takesMissing: 1 });

test('a small tree is drawn whole, with its tests, rows and impurities', () => {
  const svg = drawn(modelOf(stump));
  for (const words of ['Age', '≤ 30', '&gt; 30 or missing', '10 rows', 'Gini 0.42', '75%']) {
    expect(svg).toContain(`>${words}</text>`);
  }
  expect(svg).not.toContain('not drawn');
});

test('a large tree is cut off, and says how much is hidden', () => {
  const svg = drawn(modelOf(byAge(1, leaf(1, 0), balanced(10))), 5);
  expect(svg.match(/\+ 256 leaves/g)).toHaveLength(4);
  expect(svg).toContain('1,024 of the tree’s 1,025 leaves are not drawn.');
});

test('a label stays text', () => {
  expect(drawn(modelOf(stump, ['<script>', 'b']))).not.toContain('<script>');
});

test('long names are cut between characters, to fit', () => {
  const cut = fitText('고객🙂'.repeat(20), 12, 100);
  expect(cut).toMatch(/^[고객🙂]+…$/u);
  expect(textWidth(cut, 12)).toBeLessThanOrEqual(100);
});
