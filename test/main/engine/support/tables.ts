import { packLevels } from '#main/engine/data/dictionary.ts';
import { serialExecutor } from '#main/engine/data/executor.ts';
import { sharedArray } from '#main/engine/data/rows.ts';
import { train } from '#main/engine/train.ts';
import { splitOf } from '#shared/tree/conditions.ts';
import { isLeaf, predictionOf } from '#shared/tree/nodes.ts';

/** From `{ name: cells }`, where null is missing. */
export function tableOf(cellsByName) {
  const columns = Object.entries(cellsByName).map(([name, cells]) => columnOf(name, cells));
  return { rows: Object.values(cellsByName)[0].length, columns };
}

function columnOf(name, cells) {
  if (cells.every((cell) => typeof cell !== 'string')) {
    const values = sharedArray(Float64Array, cells.length);
    values.set(cells.map((cell) => cell ?? NaN));
    return { name, type: 'number', values };
  }
  const levels = [...new Set(cells.filter((cell) => cell !== null))];
  const codeOf = new Map(levels.map((level, code) => [level, code]));
  const codes = sharedArray(Int32Array, cells.length);
  codes.set(cells.map((cell) => codeOf.get(cell) ?? -1));
  return { name, type: 'category', codes, levels: packLevels(levels) };
}

export function contextOf(executor = serialExecutor) {
  return { executor, onProgress: () => {}, prepared: new Map() };
}

/** An unpruned, unscored tree that predicts `y` from every other column. */
export function grow(cells, settings = {}, executor = serialExecutor) {
  const features = Object.keys(cells).filter((name) => name !== 'y' && name !== settings.weight);
  const plain = { target: 'y', features, prune: 'none', validation: { kind: 'none' } };
  return train(tableOf(cells), { ...plain, ...settings }, contextOf(executor));
}

export function pickRows(cells, rows) {
  const entries = Object.entries(cells).map(([name, all]) => [name, rows.map((row) => all[row])]);
  return Object.fromEntries(entries);
}

const testOf = ({ levelRows: _, ...test }) => test;

/** Each node's tests, or its class: what must match for two trees to be the same tree. */
export function shapeOf(model) {
  return Array.from({ length: model.tree.size }, (_, node) => {
    if (!isLeaf(model.tree, node))
      return splitOf(model, node).branches.map(({ condition }) => testOf(condition));
    return model.target.labels ? predictionOf(model, node) : null;
  });
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
