import { expect, test } from 'vitest';
import { prepareBasis, rowsAt } from '#main/engine/explore/basis.ts';
import { rankSplits } from '#main/engine/explore/rivals.ts';
import { surveyTree } from '#main/engine/explore/survey.ts';
import { soloCrew } from '#main/engine/parallel/crew.ts';
import { randomCells } from './support/random-tables.ts';
import { contextOf, grow, tableOf } from './support/tables.ts';

test('a survey finds at each large node what a search of that node finds', async () => {
  const kinds = ['amount', 'tiedAmount', 'count', 'level'];
  const columns = Array.from({ length: 20 }, (_, at) => ({ kind: kinds[at % 4], gaps: 0.05 }));
  const cells = randomCells({ seed: 2, rows: 60_000, columns, classes: 3 });
  const { model, settings } = await grow(cells, { maxDepth: 3 });
  const basis = await prepareBasis(tableOf(cells), settings, contextOf());
  const survey = await surveyTree(basis, model, soloCrew);
  expect(survey.size).toBeGreaterThan(2);
  for (const [node, splits] of survey) {
    expect(splits).toEqual(await rankSplits(basis, rowsAt(basis, model, node), soloCrew, true));
  }
});
