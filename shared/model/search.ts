import { z } from 'zod';
import type { ScoreChange } from './edits.ts';
import type { ScoredRows } from './evaluation.ts';
import type { Trained } from './grown-tree.ts';
import type { Model } from './tree.ts';

export const CLASS_OBJECTIVES = ['macro-f1', 'f1', 'accuracy'] as const;
export const OBJECTIVES = [...CLASS_OBJECTIVES, 'squared-error'] as const;
export const DEFAULT_BUDGET_SECONDS = 10;
export const LONGEST_BUDGET_SECONDS = 86_400;
/** Where neither leaves nor depth is limited. */
export const DEFAULT_SEARCHED_LEAVES = 8;
export const MOST_SEARCHED_DEPTH = 8;
export const MOST_SEARCHED_LEAVES = 2 ** MOST_SEARCHED_DEPTH;

/** Squared error is scored as R², so that every objective is best at 1. */
export type Objective = (typeof OBJECTIVES)[number];

export interface Aimed {
  objective: Objective;
  /** The class of `f1`, as a position in the target's labels. */
  positive: number;
}

/** What a search did. Its scores are the objective's, on the training rows, weighted as they are. */
export const searchRecordSchema = z.object({
  objective: z.enum(OBJECTIVES),
  /** Under `f1`: a position in the target's labels. */
  positive: z.int().min(0).optional(),
  /** The steps taken. The same settings with this `effort` give the same tree and scores. */
  effort: z.int().min(0),
  /** Fewer than `effort` where inner validation found that later steps overfit. */
  stepsKept: z.int().min(0),
  greedyScore: z.number(),
  score: z.number(),
});

export type SearchRecord = z.infer<typeof searchRecordSchema>;

/** A search under way, with its best training score so far. */
export type SearchStanding = Pick<SearchRecord, 'effort' | 'greedyScore' | 'score'>;

export interface ObjectiveScores {
  training: number;
  /** Null where no row is unseen. */
  unseen: number | null;
}

/** The two kinds of tree, each held to this many leaves. */
export interface SizeScores {
  leaves: number;
  greedy: ObjectiveScores;
  searched: ObjectiveScores;
}

/** A searched tree, and its scores beside the greedy tree's at each size. */
export interface SearchFindings {
  searched: Trained;
  /** The rows of every unseen score. */
  on: ScoredRows;
  rows: number;
  /** Smallest first. */
  sizes: SizeScores[];
}

/** A searched tree against the tree that the search began from. */
export interface SearchContest {
  /** Training rows, where the open tree has seen every row. */
  on: ScoredRows;
  rows: number;
  /** In the objective, from the open tree to the searched. It has no interval on training rows. */
  change: ScoreChange | null;
}

export interface SearchResult extends SearchFindings {
  /** As it was when the search began. */
  open: Model;
  againstOpen: SearchContest;
}

export const isImproved = ({ score, greedyScore }: SearchStanding): boolean => score > greedyScore;
