import type { TreeSettings } from './settings.ts';

export const SAMPLE_KEYS = [
  'penguins',
  'countries',
  'exam',
  'play-tennis',
  'four-classes',
  'one-in-a-hundred',
] as const;

export type SampleKey = (typeof SAMPLE_KEYS)[number];

/** What the window shows first: a tree to grow, or two columns to score. */
export type SampleStart =
  | { view: 'tree' | 'impurity' | 'evaluation'; settings: TreeSettings }
  | { view: 'evaluation'; actual: string; predicted: string };

export interface Sample {
  key: SampleKey;
  start: SampleStart;
}
