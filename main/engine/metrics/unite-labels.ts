import { NONE } from '#shared/model/tree.ts';
import { matchLevels, sortLevels } from '../data/levels.ts';

export interface UnitedLabels {
  /** Sorted, or in the known order where there are no others. */
  all: string[];
  /** The other names, each spelt as in `all`. */
  respelt: string[];
  /** The other names that match no known one. */
  strangers: string[];
}

export function uniteLabels(known: string[], others: string[], keepCase?: boolean): UnitedLabels {
  const matches = matchLevels(known, others, keepCase);
  const strangers = others.filter((_, index) => matches[index] === NONE);
  return {
    all: strangers.length > 0 ? sortLevels([...known, ...strangers]) : known,
    respelt: others.map((name, index) => known[matches[index]] ?? name),
    strangers,
  };
}
