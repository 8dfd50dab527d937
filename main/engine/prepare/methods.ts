import type { Choice } from '#shared/model/recipe.ts';
import { classSizes } from '../score/folds.ts';
import type { Plan } from './plan.ts';
import type { TrainingSet } from './training-set.ts';

/** With fewer, the choice would be noise, and a textbook table should give the textbook tree. */
const FEWEST_ROWS = 100;
/** Weights and factors change little where the largest class is no more than this many times the smallest. */
const NEARLY_BALANCED = 1.25;

export interface Methods {
  /** The plainest first. */
  plans: Plan[];
  /** What they differ in. */
  chosen: Choice[];
}

/** The plan under each criterion and class weighting that is open to it and worth trying. */
export function methodsFor(data: TrainingSet, rows: Uint32Array, plan: Plan): Methods {
  const chosen = plan.open.filter((choice) =>
    choice === 'criterion' ? rows.length >= FEWEST_ROWS : isSkewed(data, rows),
  );
  const among = <Key extends Choice>(choice: Key, all: Plan[Key][]): Plan[Key][] => {
    if (chosen.includes(choice)) return all;
    return [plan.open.includes(choice) ? all[0] : plan[choice]];
  };
  const plans = among('classWeight', ['none', 'splits-only']).flatMap((classWeight) =>
    among('criterion', ['gini', 'entropy']).map((criterion) => ({
      ...plan,
      criterion,
      classWeight,
    })),
  );
  return { plans, chosen };
}

/** Whether the classes differ enough in size, among enough rows, to try favouring the rare ones. */
export function isSkewed(data: TrainingSet, rows: Uint32Array): boolean {
  const sizes = classSizes(data, rows).filter((size) => size > 0);
  return rows.length >= FEWEST_ROWS && Math.max(...sizes) > NEARLY_BALANCED * Math.min(...sizes);
}
