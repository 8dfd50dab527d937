export const SAMPLE_KEYS = [
  'penguins',
  'cars',
  'buys-computer',
  'play-tennis',
  'four-classes',
  'one-in-a-hundred',
] as const;

export type SampleKey = (typeof SAMPLE_KEYS)[number];

export interface SampleSettings {
  target: string;
  algorithm?: 'cart' | 'id3';
  prune?: 'none';
}

/** What the window shows first: a tree to grow, or two columns to score. */
export type SampleStart =
  | { view: 'tree' | 'impurity' | 'evaluation'; settings: SampleSettings }
  | { view: 'evaluation'; actual: string; predicted: string };

export interface Sample {
  key: SampleKey;
  credit: string;
  start: SampleStart;
}
