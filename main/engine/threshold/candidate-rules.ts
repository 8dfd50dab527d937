import type { DecisionRule } from '#shared/model/threshold.ts';
import { sum } from '#shared/tree/impurity.ts';
import { tallyGroups } from '../explore/tally.ts';
import type { Plan } from '../prepare/plan.ts';
import type { TrainingSet } from '../prepare/training-set.ts';

/**
 * A class's factor is (the largest class ÷ its own size) to one of these powers: 0 answers by
 * majority, and 1 treats the classes as equally common. So few choices cannot fit the folds' noise.
 */
const POWERS = [0.25, 0.5, 0.75, 1];
const ORIGIN = { kind: 'macro-f1' } as const;

/** Short enough to repeat by hand. */
const rounded = (value: number): number => Number(value.toPrecision(2));

/** The rules worth trying for macro F1, the plainest first. */
export function candidateRules(
  data: TrainingSet,
  rows: Uint32Array,
  { aim }: Plan,
): DecisionRule[] {
  if (!aim) return [{}];
  const [{ classes }] = tallyGroups(data, rows, 1, () => 0);
  const largest = Math.max(...classes);
  const rules = POWERS.map((power): DecisionRule => {
    const factors = classes.map((size) => (size > 0 ? (largest / size) ** power : 1));
    if (factors.length !== 2) return { factors: { byClass: factors.map(rounded), rule: ORIGIN } };
    // Rounded on the rarer class's side, so that naming the other one positive mirrors it.
    const ofRarer = rounded(1 / sum(factors));
    const isRarer = factors[aim.positive] > 1;
    const share = isRarer ? ofRarer : Number((1 - ofRarer).toPrecision(12));
    return { threshold: { positive: aim.positive, share, rule: ORIGIN } };
  });
  return [{}, ...rules];
}
