import type { ColumnType } from '../../model/columns.ts';
import type { Algorithm } from '../../model/learners.ts';
import type { Objective, Criterion, Task } from '../../model/options.ts';
import { listed, quote } from './phrases.ts';

const holding = { number: 'numbers', date: 'dates', category: 'categories', text: 'text' };

export const growingProblems = {
  'no-values': (p: { column: string }) =>
    `${quote(p.column)} has no values: it is missing in every row that could be used. Choose another column.`,
  'not-numbers': (p: { column: string }) =>
    `Regression needs numbers, and ${quote(p.column)} does not hold numbers. Choose classification, or another column.`,
  'target-too-large': (p: { column: string; most: number }) =>
    `${quote(p.column)} has values past ${p.most.toExponential()}, whose squares cannot be summed. Divide it by a large number first.`,
  'too-many-classes': (p: { column: string; most: number }) =>
    `${quote(p.column)} has more than ${p.most.toLocaleString('en')} classes, which is the limit. Choose a column with fewer, or regression if it holds amounts.`,
  'criterion-mismatch': (p: { criterion: Criterion; task: Task; column: string }) =>
    p.task === 'regression'
      ? `${quote(p.column)} is being predicted by regression, and the criterion ${quote(p.criterion)} is for classes. Use squared-error, or set the task to classification.`
      : `${quote(p.column)} is being predicted as classes, and squared-error is for regression. Use gini or entropy, or set the task to regression.`,
  'target-as-feature': (p: { column: string }) =>
    `${quote(p.column)} is the target, so it cannot also be a feature. Take it out of the features.`,
  'needs-classes': (p: { column: string }) =>
    `C4.5 and class weights are for classes, and ${quote(p.column)} is being predicted by regression. Use CART without class weights, or set the task to classification.`,
  'option-not-taken': (p: { flag: string; algorithm: Algorithm; takers: Algorithm[] }) =>
    `The algorithm ${p.algorithm} takes no ${p.flag}. Leave it out, or set the algorithm to ${p.takers.join(' or ')}.`,
  'objective-mismatch': (p: { objective: Objective; task: Task; column: string }) =>
    p.task === 'regression'
      ? `${quote(p.column)} is being predicted by regression, and the objective ${quote(p.objective)} is for classes. Use squared-error, or set the task to classification.`
      : `${quote(p.column)} is being predicted as classes, and squared-error is for regression. Use macro-f1, f1 or accuracy, or set the task to regression.`,

  'search-too-large': (p: { leaves: number; depth: number }) =>
    `A search is for small trees. Limit it to ${p.leaves} leaves or fewer, or to a depth of ${p.depth} or less.`,
  'no-search-result': () => 'That search’s tree is no longer in hand. Search again.',
  'target-as-weight': (p: { column: string }) =>
    `${quote(p.column)} is the target, so it cannot also be the weight. Choose another column.`,
  'weights-not-numbers': (p: { column: string }) =>
    `Weights are numbers, and ${quote(p.column)} does not hold numbers. Choose another column.`,
  'weight-out-of-range': (p: { column: string; row: number; weight: number }) =>
    `Row ${p.row.toLocaleString('en')} has the weight ${p.weight} in ${quote(p.column)}. A weight is 0, or between 1e-100 and 1e100: correct it, or filter the row out.`,
  'no-weight': (p: { column: string }) =>
    `Every weight in ${quote(p.column)} is 0 or missing, so no row is left. Choose another column.`,
  'order-of-numbers': (p: { column: string }) =>
    `${quote(p.column)} is already in order: only a category can be given one. Take its order away.`,
  'order-incomplete': (p: { column: string; levels: string[] }) =>
    `The order of ${quote(p.column)} lacks ${listed(p.levels)}. List every level.`,
  'no-features': (p: { leftOut: string[] }) =>
    p.leftOut.length > 0
      ? `No column is left to predict from: identifiers and free text are left out (${listed(p.leftOut)}). Choose one as a feature to use it anyway.`
      : 'No column is left to predict from. Choose at least one beside the target.',
  'same-column': (p: { column: string }) =>
    `${quote(p.column)} is both the actual and the predicted column. Choose two different columns.`,
  'amounts-for-classes': (p: { actual: string; predicted: string }) =>
    `${quote(p.actual)} looks like classes, but ${quote(p.predicted)} has fractions. Choose a column of predicted classes, or set the task to regression.`,
  'model-columns-missing': (p: { columns: string[] }) =>
    `The tree splits on ${listed(p.columns)}, which this table lacks. Columns are found by name: add or rename them.`,
  'model-column-type': (p: { column: string; wanted: ColumnType; found: ColumnType }) =>
    `The tree was grown with ${holding[p.wanted]} in ${quote(p.column)}, but here it holds ${holding[p.found]}. Read the column as ${holding[p.wanted]}.`,
  'labels-differ': (p: { column: string; known: string[]; found: string[] }) =>
    `No label in ${quote(p.column)} is one that the tree knows: it has ${listed(p.found)}, and the tree has ${listed(p.known)}. Spell them the same way.`,
  'no-such-node': (_: object) => 'The tree has changed, and that node is gone. Select another.',
  'classes-only': (_: object) =>
    'Gini and entropy measure classes, and this tree predicts an amount. Choose a target with classes.',
  'model-damaged': (p: { name: string; detail: string }) =>
    `${p.name} is not a Coppice model, or it is damaged (${p.detail}). Use a file written by “train --out”, or grow the tree again.`,
  'model-too-new': (p: { name: string; version: number }) =>
    `${p.name} is a model of format ${p.version}, from a newer Coppice. Update Coppice to open it.`,
  'model-unreadable': (p: { name: string; reason: string }) =>
    `The model ${p.name} cannot be read (${p.reason}). Check its name and folder.`,
};
