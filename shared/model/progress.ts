import type { SearchStatus } from './recipe.ts';
import type { Model } from './tree.ts';

export type Phase =
  'reading' | 'saving' | 'loading' | 'sorting' | 'growing' | 'searching' | 'scoring' | 'predicting';

export interface Progress {
  phase: Phase;
  /** How much of the phase is done, from 0 to 1. */
  fraction: number;
  search?: SearchStatus;
  /** The top of a tree to look at meanwhile. Each is sent once; a later one is nearer the end. */
  sketch?: Model;
}

export type OnProgress = (progress: Progress) => void;
