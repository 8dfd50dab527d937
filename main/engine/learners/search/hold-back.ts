import { Z_95 } from '#shared/scoring/f1-intervals.ts';
import { heaviest } from '#shared/tree/nodes.ts';
import { PARTS, WEIGHT } from '../../growth/splitting/totals.ts';
import type { Truth } from '../../metrics/evaluate.ts';
import { pairedChange } from '../../metrics/paired.ts';
import { fill, reach } from './bough.ts';
import type { Lane } from './lane.ts';
import { leadingLane, type Quest } from './quest.ts';
import { scoreAnswers } from './score-answers.ts';

const stagesOf = ({ milestones, steps, best }: Lane): Lane['milestones'] => [
  ...milestones,
  { steps, shape: best },
];

/** The last stage of the search that the inner folds put within a standard error of their best. */
export function stageToKeep(quest: Quest): Lane['milestones'][number] {
  const stages = stagesOf(leadingLane(quest));
  if (quest.leftOut.length === 0) return stages[stages.length - 1];
  const { data, aimed } = quest.ground;
  const { origins } = quest.lanes[0].course.grid;
  const truth: Truth =
    data.classCount > 0
      ? { codes: data.labels, names: Array.from({ length: data.classCount }, String) }
      : { amounts: data.targets };
  const answers = stages.map((_, stage) => innerAnswers(quest, stage));
  const best = answers[heaviest(answers.map((each) => scoreAnswers(data, aimed, origins, each)))];
  const last = answers.findLastIndex((each) => {
    const change = pairedChange(truth, origins, best, each, data.groups, aimed);
    if (!change?.interval) return true;
    const { before, after, interval } = change;
    return before - after <= (interval.high - interval.low) / (2 * Z_95);
  });
  return stages[last];
}

/** By grid row, from the lane that left the row out. */
function innerAnswers({ ground: { data }, lanes, leftOut }: Quest, stage: number): Float64Array {
  const { grid } = lanes[0].course;
  const answers = new Float64Array(grid.origins.length);
  leftOut.forEach((rows, fold) => {
    const lane = lanes[fold + 1];
    const top = fill(grid, stagesOf(lane)[stage].shape, lane.course.rows);
    reach(grid, top, rows, ({ label, totals }, reached) => {
      const mean = grid.centre + (totals[PARTS] / totals[WEIGHT] || 0);
      for (const row of reached) answers[row] = data.classCount > 0 ? label : mean;
    });
  });
  return answers;
}
