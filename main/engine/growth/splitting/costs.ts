import type { Cost } from '#shared/criteria/criterion.ts';
import { CRITERIA, definitionOf, type Criterion } from '#shared/criteria/index.ts';

export type { Cost };
export { sizeEntropy } from '#shared/criteria/entropy.ts';

export const COSTS = Object.fromEntries(
  CRITERIA.map((name) => [name, definitionOf(name).cost]),
) as Record<Criterion, Cost>;
