import type { Answer, Entry } from '#shared/model/leaves.ts';
import type { Feature, Model } from '#shared/model/tree.ts';
import { packLevels } from '../table/dictionary.ts';
import { allRows } from '../table/rows.ts';
import { MISSING_CODE, type Column } from '../table/table.ts';
import { bindModel, usedFeatures } from './bind.ts';

/** What a model says of one case, which goes down the tree as a table of one row. */
export function answerCase({ model, entries }: { model: Model; entries: Entry[] }): Answer {
  const values = new Map(entries.map(({ column, value }) => [column, value]));
  const columns = usedFeatures(model).map((feature) => columnOf(feature, values.get(feature.name)));
  const router = bindModel(model, { rows: 1, columns }, {}, []);
  const rows = allRows(1);
  const stops = router.stopsOf(rows);
  const [leaf] = router.leavesOf(rows, stops);
  const [predicted] = router.predict(rows, stops);
  return {
    leaf,
    prediction: model.target.labels?.[predicted] ?? predicted,
    probabilities: [...router.probabilities(rows, stops)],
    isShared: stops[0] !== leaf,
  };
}

function columnOf({ name, type }: Feature, value: Entry['value'] | undefined): Column {
  if (typeof value === 'string')
    return { name, type: 'category', codes: Int32Array.of(0), levels: packLevels([value]) };
  if (type === 'number' || type === 'date')
    return { name, type, values: Float64Array.of(value ?? NaN) };
  return value === undefined
    ? { name, type, codes: Int32Array.of(MISSING_CODE), levels: packLevels([]) }
    : { name, type: 'number', values: Float64Array.of(value) };
}
