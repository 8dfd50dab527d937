export type Phase =
  'reading' | 'saving' | 'loading' | 'sorting' | 'growing' | 'scoring' | 'predicting';

export interface Progress {
  phase: Phase;
  /** How much of the phase is done, from 0 to 1. */
  fraction: number;
}

export type OnProgress = (progress: Progress) => void;
