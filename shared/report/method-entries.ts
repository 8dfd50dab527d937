import { formatCount, formatExact } from '../formatting/numbers.ts';
import type { Messages } from '../i18n/en/index.ts';
import type { Evaluation } from '../model/evaluation.ts';
import { handEditCount, isEdited } from '../model/grown-tree.ts';
import { DEFAULT_MISSING } from '../model/reading.ts';
import { isWeighted } from '../model/recipe.ts';
import { evaluationsOf, targetOf, type Report, type ReportData } from '../model/report.ts';
import type { TreeSettings } from '../model/settings.ts';
import type { Model } from '../model/tree.ts';
import { shortfallNote } from '../wording/shortfall.ts';
import { choiceEntries, type Entry } from './choice-entries.ts';

const MOST_COLUMNS_NAMED = 60;

export function methodEntries(text: Messages, report: Report): Entry[] {
  const words = text.reports.method;
  const { data, model, evaluation } = report;
  const scored = evaluationsOf(report);
  const rows = scored.map(({ on, metrics }) => text.terms.scoredRows(on, metrics.rows));
  const scoring: Entry[] = [
    [words.rowCounts, rows.join(' · ')],
    [words.scoring, scoringMethod(text, report, scored.length > 1 ? scored.slice(1) : scored)],
  ];
  if (evaluation.on.kind === 'typed') return scoring;
  return [
    [words.data, words.file(data.fileName, data.rows)],
    [words.hash, data.sha256],
    ...readingEntries(text, data),
    [words.target, targetOf(report)],
    ...stepEntries(text, report),
    ...(model ? withEdits(text, treeEntries(text, model, report.settings), report) : []),
    ...scoring,
  ];
}

function scoringMethod(text: Messages, report: Report, scored: Evaluation[]): string {
  const words = text.reports.method;
  const sentences = scored.map(({ on }) => words.scoredBy(on, isEdited(report)));
  return sentences.join(' ') + text.sampling.explained(scored[0].on.by ?? {});
}

/** The recipe tells only how the tree was grown before a hand shaped it. */
function withEdits({ reports }: Messages, entries: Entry[], report: Report): Entry[] {
  const words = reports.method;
  const edits = handEditCount(report);
  if (edits === 0) return entries;
  return entries.map(([name, value]) => {
    if (name === words.algorithm) return [name, words.shaped(edits, value)];
    return [name, name === words.pruning ? words.beforeEdits(value) : value];
  });
}

function readingEntries(
  { reports: { reading: words } }: Messages,
  { reading }: ReportData,
): Entry[] {
  if (!reading) return [];
  const { missing = DEFAULT_MISSING, types = [] } = reading;
  const entries: Entry[] = [
    [words.title, words.options(reading).filter(Boolean).join(' · ')],
    [words.missing, [words.blank, ...missing].join(' · ')],
  ];
  const typed = types.map(({ name, type }) => `${name}: ${words.type[type]}`);
  return typed.length > 0 ? [...entries, [words.types, typed.join(' · ')]] : entries;
}

function stepEntries({ steps }: Messages, { settings, model }: Report): Entry[] {
  const entries: Entry[] = [];
  if (model?.target.step) entries.push([steps.classes, steps.targetStep(model.target.step)]);
  if (settings?.where?.length) entries.push([steps.rows, steps.where(settings.where)]);
  return entries;
}

function levelEntries(
  { terms, reports }: Messages,
  columns: string[],
  settings: TreeSettings | null,
): Entry[] {
  const words = reports.method;
  const orders = settings?.orders?.filter(({ column }) => columns.includes(column)) ?? [];
  const entries: Entry[] = [];
  if (orders.length > 0)
    entries.push([words.orders, orders.map((order) => terms.order(order, Infinity)).join('; ')]);
  if (settings?.poolBelow) entries.push([words.pooling, words.pooledBelow(settings.poolBelow)]);
  return entries;
}

function shortfallEntries(text: Messages, model: Model): Entry[] {
  const note = shortfallNote(text, model);
  return note ? [[text.pruning.shortfall.title, note]] : [];
}

function treeEntries(text: Messages, model: Model, settings: TreeSettings | null): Entry[] {
  const { features, recipe } = model;
  const { terms, reports } = text;
  const words = reports.method;
  const limit = (most: number | null): string =>
    most === null ? words.noLimit : formatCount(most);
  const names = features.map(({ name }) => name);
  return [
    [words.columns, words.columnNames(names, MOST_COLUMNS_NAMED)],
    ...levelEntries(text, names, settings),
    [words.algorithm, terms.method(recipe)],
    [words.branching, terms.branching[recipe.branching]],
    [
      words.weights,
      isWeighted(recipe)
        ? `${words.weightedBy(terms.weighting(recipe))} ${terms.unweightedScores}`
        : words.noWeights,
    ],
    [words.maxDepth, limit(recipe.maxDepth)],
    [words.maxLeaves, limit(recipe.maxLeaves)],
    ...shortfallEntries(text, model),
    [words.minLeaf, terms.rows(recipe.minLeaf)],
    [words.minSplit, terms.rows(recipe.minSplit)],
    [words.minGain, formatExact(recipe.minGain)],
    [words.pruning, words.prunedBy(recipe)],
    ...choiceEntries(text, model),

    [words.seed, String(recipe.seed)],
  ];
}
