import { formatCount, formatExact } from '../formatting/numbers.ts';
import type { Messages } from '../i18n/en/index.ts';
import { DEFAULT_MISSING } from '../model/reading.ts';
import { targetOf, type Report, type ReportData } from '../model/report.ts';
import { isWeighted } from '../model/recipe.ts';
import type { TreeSettings } from '../model/settings.ts';
import type { Model } from '../model/tree.ts';
import { shortfallNote } from '../tree/shortfall.ts';
import { choiceEntries, type Entry } from './choice-entries.ts';

const MOST_COLUMNS_NAMED = 60;

export function methodEntries(text: Messages, report: Report): Entry[] {
  const words = text.reports.method;
  const { data, model, evaluation } = report;
  return [
    [words.data, words.file(data.fileName, data.rows)],
    [words.hash, data.sha256],
    ...readingEntries(text, data),
    [words.target, targetOf(report)],
    ...stepEntries(text, report),
    ...(model ? treeEntries(text, model, report.settings) : []),
    [words.rowCounts, rowCounts(text, report)],
    [words.scoring, words.scoredBy(evaluation.on) + text.dealing.explained(evaluation.on.by ?? {})],
  ];
}

function rowCounts({ terms }: Messages, { evaluation, training }: Report): string {
  const scored = training ? [training, evaluation] : [evaluation];
  return scored.map(({ on, metrics }) => terms.scoredRows(on, metrics.rows)).join(' · ');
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

function thresholdEntries(
  { reports }: Messages,
  { threshold }: Model['recipe'],
  { labels }: Model['target'],
): Entry[] {
  if (!threshold || !labels) return [];
  const words = reports.threshold;
  return [[words.title, words.set(labels[threshold.positive], threshold)]];
}

function shortfallEntries(text: Messages, model: Model): Entry[] {
  const note = shortfallNote(text, model);
  return note ? [[text.pruning.shortfall.title, note]] : [];
}

function treeEntries(text: Messages, model: Model, settings: TreeSettings | null): Entry[] {
  const { features, recipe, target } = model;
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
    ...thresholdEntries(text, recipe, target),
    [words.seed, String(recipe.seed)],
  ];
}
