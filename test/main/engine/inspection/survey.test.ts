import { expect, test } from 'vitest';
import { serialExecutor } from '#main/engine/data/executor.ts';
import { rankSplits } from '#main/engine/inspection/rivals.ts';
import { surveyTree } from '#main/engine/inspection/survey.ts';
import { prepareExperiment, rowsAt } from '#main/engine/validation/experiment.ts';
import { randomCells } from '../support/random-tables.ts';
import { contextOf, grow, tableOf } from '../support/tables.ts';

test('a survey finds at each large node what a search of that node finds', async () => {
  const kinds = ['amount', 'tiedAmount', 'count', 'level'];
  const columns = Array.from({ length: 20 }, (_, at) => ({ kind: kinds[at % 4], gaps: 0.05 }));
  const cells = randomCells({ seed: 2, rows: 60_000, columns, classes: 3 });
  const { model, settings } = await grow(cells, { maxDepth: 3 });
  const experiment = await prepareExperiment(tableOf(cells), settings, contextOf());
  const survey = await surveyTree(experiment, model, serialExecutor);
  expect(survey.size).toBeGreaterThan(2);
  for (const [node, splits] of survey) {
    expect(splits).toEqual(
      await rankSplits(experiment, rowsAt(experiment, model, node), serialExecutor, {
        bestOnly: true,
      }),
    );
  }
});
