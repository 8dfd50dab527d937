import type { CriterionDefinition, CriterionWords } from './criterion.ts';
import { ENTROPY, GAIN_RATIO } from './entropy.ts';
import { GINI } from './gini.ts';
import { SQUARED_ERROR } from './squared-error.ts';

/** Every criterion, by its stored name, in the order offered. The schemas, flags and views follow. */
const DEFINITIONS = {
  gini: GINI,
  entropy: ENTROPY,
  'gain-ratio': GAIN_RATIO,
  'squared-error': SQUARED_ERROR,
};

export type Criterion = keyof typeof DEFINITIONS;

/** A criterion that ranks splits by the plain gain in its own impurity. */
export type Measure = {
  [Name in Criterion]: (typeof DEFINITIONS)[Name] extends { ratioOf: string } ? never : Name;
}[Criterion];

export function definitionOf(criterion: Criterion): CriterionDefinition & { ratioOf?: Measure } {
  return DEFINITIONS[criterion];
}

export const CRITERIA = Object.keys(DEFINITIONS) as [Criterion, ...Criterion[]];
export const isForClasses = (criterion: Criterion): boolean =>
  definitionOf(criterion).task === 'classification';
export const CLASS_CRITERIA = CRITERIA.filter(isForClasses);

export const isRatio = (criterion: Criterion): boolean => 'ratioOf' in DEFINITIONS[criterion];

export function measureOf(criterion: Criterion): Measure {
  return definitionOf(criterion).ratioOf ?? (criterion as Measure);
}

/** Gini and entropy, which are always shown side by side, and this criterion's own measure. */
export function measuresShownWith(criterion: Criterion): Measure[] {
  return [...new Set<Measure>(['gini', 'entropy', measureOf(criterion)])];
}

/** One of the words of every criterion, for a catalogue. */
export function criterionWords(
  language: keyof CriterionDefinition['words'],
  word: keyof CriterionWords,
): Record<Criterion, string> {
  const entries = CRITERIA.map((name) => [name, definitionOf(name).words[language][word]]);
  return Object.fromEntries(entries) as Record<Criterion, string>;
}
