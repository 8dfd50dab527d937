import { formatPercent } from '../../formatting/numbers.ts';
import { counted, listed, quote, quoteClass } from './phrases.ts';

type Mismatch = { column: string; known: string[]; found: string[] };

export const growingWarnings = {
  'constant-target': (p: { column: string }) =>
    `${quote(p.column)} has the same value in every row, so there is nothing to learn.`,
  'rows-dropped': (p: { column: string; count: number; isWeight?: boolean }) =>
    `Left out ${counted(p.count, 'row')} with ${p.isWeight ? 'a weight of 0, or none,' : 'no value'} in ${quote(p.column)}.`,
  identifier: (p: { columns: string[] }) =>
    `Left out ${listed(p.columns)}: identifiers and free text do not carry over to new rows. Choose a column as a feature to use it anyway.`,
  'rare-class': (p: { labels: string[]; fewest: number; folds: number | null }) =>
    `Too few rows of ${listed(p.labels)} for ${p.folds === null ? 'both sides of the hold-out' : `each of ${p.folds} folds`} (the rarest has ${counted(p.fewest, 'row')}). Scores for so rare a class say little.`,
  'unseen-category': (p: { column: string; rows: number; levels: string[]; levelCount: number }) =>
    `${quote(p.column)} has levels that the tree never saw, in ${counted(p.rows, 'row')}: ${listed(p.levels, p.levelCount)}. They take the largest branch.`,
  'unknown-label': (p: Mismatch) =>
    `${quote(p.column)} has labels that the tree never saw: ${listed(p.found)}. Their rows all count as wrong; check the spelling.`,
  'no-shared-label': (p: Mismatch) =>
    `No label in ${quote(p.column)} is an actual one: it has ${listed(p.found)}, against ${listed(p.known)}. Every row counts as wrong; check the spelling.`,
  imbalance: (p: { label: string; share: number }) =>
    `Accuracy misleads here: always answering ${quoteClass(p.label)} is right ${formatPercent(p.share)} of the time. Judge by F1, class by class.`,
};
