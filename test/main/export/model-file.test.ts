import { expect, test } from 'vitest';
import { modelToJson, readModel } from '#main/export/model-file.ts';
import { grow } from '../engine/support/tables.ts';

const { model } = await grow({ x: [1, 2, 3, 3], kind: [...'pppq'], y: [...'abbc'] });

/** With no checksum, as in older files, so that the structure alone is checked. */
function readChanged(change) {
  const { checksum: _, ...json } = structuredClone(modelToJson(model));
  change(json);
  return () => readModel(JSON.stringify(json), 'm.json');
}

test.each([
  ['a node is lost', (json) => json.nodes.pop()],
  ['a node is left over', (json) => json.nodes.push(json.nodes.at(-1))],
  ['a split names no feature', (json) => (json.nodes[0].split.feature = 7)],
  ['a threshold is lost', (json) => (json.nodes[0].split = { feature: 0 })],
  ['a threshold is on a category', (json) => (json.nodes[0].split = { feature: 1, threshold: 1 })],
  ['a level is unknown', (json) => (json.features[1].levels = [])],
  ['a leaf names no class', (json) => (json.nodes.at(-1).prediction = 3)],
  [
    'a leaf’s counts are cut short',
    (json) => Object.assign(json.nodes.at(-1), { labels: [], classWeights: [] }),
  ],
  [
    'a leaf holds more than its parent',
    (json) => Object.assign(json.nodes.at(-1), { rows: 9, weight: 9, classWeights: [9] }),
  ],
  ['a leaf’s rows are of another class', (json) => (json.nodes[1].labels = [2])],
  ['a figure is text', (json) => (json.nodes[1].rows = 'two')],
])('a model is refused where %s', (_, change) => {
  expect(readChanged(change)).toThrow(/m\.json is not a Coppice model, or it is damaged/);
});

test.each([
  ['a threshold is lost beside missing values', (json) => delete json.nodes[0].split.threshold],
  ['a threshold is changed', (json) => (json.nodes[0].split.threshold += 1)],
  ['the side of missing values is lost', (json) => delete json.nodes[0].split.missing],
  ['an answer is changed', (json) => (json.nodes[1].prediction = 1)],
])('the checksum refuses a model where %s', async (_, change) => {
  const gappy = await grow({ x: [1, 2, 3, 4, null], y: [...'aabbb'] });
  const json = modelToJson(gappy.model);
  expect(readModel(JSON.stringify(json, null, 2), 'm.json').tree.size).toBe(3);
  change(json);
  expect(() => readModel(JSON.stringify(json), 'm.json')).toThrow(/changed since it was saved/);
});

test.each(['', '{"nodes": [', '[]', 'null'])('the text %j is refused', (text) => {
  expect(() => readModel(text, 'm.json')).toThrow(/not a Coppice model/);
});

test('a model of a newer format says so', () => {
  expect(readChanged((json) => (json.version += 1))).toThrow(/newer Coppice/);
});
