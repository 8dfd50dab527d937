import type { Criterion } from '#shared/model/options.ts';

export const CRITERION_COLOURS: Record<Criterion, string> = {
  gini: 'var(--gini)',
  entropy: 'var(--entropy)',
  'gain-ratio': 'var(--gain-ratio)',
  'squared-error': 'var(--accent)',
};
