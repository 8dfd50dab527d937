import { sum } from '#shared/tree/impurity.ts';
import { PARTS, WEIGHT } from '../split/totals.ts';
import { fill, reach } from './bough.ts';
import type { Lane } from './lane.ts';
import { leadingLane, type Quest } from './quest.ts';
import { scoreAnswers } from './score-answers.ts';

/** A longer search is given up only where a shorter one scores this much more on unseen rows. */
const MARGIN = 0.005;

const stagesOf = ({ milestones, steps, best }: Lane): Lane['milestones'] => [
  ...milestones,
  { steps, shape: best },
];

/** The tree from the last stage of the search at which the inner folds show no overfitting. */
export function stageToKeep(quest: Quest): Lane['milestones'][number] {
  const stages = stagesOf(leadingLane(quest));
  if (quest.leftOut.length === 0) return stages[stages.length - 1];
  const scores = stages.map((_, stage) => innerScore(quest, stage));
  // Neighbouring stages overfit alike, so their mean is the steadier guide.
  const steadied = scores.map((score, stage) => {
    const near = [score, ...scores.slice(Math.max(0, stage - 1), stage + 2)];
    return sum(near) / near.length;
  });
  const enough = Math.max(...steadied) - MARGIN;
  return stages[steadied.findLastIndex((score) => score >= enough)];
}

export function innerScore(
  { ground: { data, aimed }, lanes, leftOut }: Quest,
  stage: number,
): number {
  const { grid } = lanes[0].course;
  const answers = new Float64Array(grid.origins.length);
  leftOut.forEach((rows, fold) => {
    const lane = lanes[fold + 1];
    const top = fill(grid, stagesOf(lane)[stage].shape, lane.course.rows);
    reach(grid, top, rows, ({ label, totals }, reached) => {
      const mean = data.targets[grid.origins[0]] + (totals[PARTS] / totals[WEIGHT] || 0);
      for (const row of reached) answers[row] = grid.classCount > 0 ? label : mean;
    });
  });
  return scoreAnswers(data, aimed, grid.origins, answers);
}
