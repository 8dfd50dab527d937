import { InvalidArgumentError, Option, type Command } from 'commander';
import { ALGORITHMS } from '#shared/model/learners.ts';
import {
  DEFAULT_BUDGET_SECONDS,
  LONGEST_BUDGET_SECONDS,
  OBJECTIVES,
  BRANCHINGS,
  CRITERIA,
  TASKS,
  CLASS_WEIGHT_OPTIONS,
} from '#shared/model/options.ts';
import {
  MOST_FOLDS,
  treeSettingsSchema,
  type LevelOrder,
  type TreeSettings,
} from '#shared/model/settings.ts';
import { listOf, stepOptions, targetStepOf, type StepFlags } from './step-options.ts';
import { positiveOption, thresholdOption, factorOption } from './threshold-options.ts';

export interface GrowingFlags
  extends StepFlags, Omit<TreeSettings, 'features' | 'validation' | 'targetStep' | 'orders'> {
  feature?: string[];
  order?: TreeSettings['orders'];
  validate?: TreeSettings['validation'];
  factor?: TreeSettings['threshold'];
  threads?: number;
}

const MOST_THREADS = 256;
const collect = (name: string, names: string[] = []): string[] => [...names, name];
const toNumber = (text: string): number => (text.trim() === '' ? NaN : Number(text));

/** Reads a flag's text, and checks it as the window's settings are checked. */
function checked<Key extends keyof TreeSettings>(
  key: Key,
  remedy: string,
  read: (text: string) => unknown = toNumber,
): (text: string) => TreeSettings[Key] {
  return (text) => {
    const { data } = treeSettingsSchema.safeParse({ target: '', [key]: read(text) });
    if (!data) throw new InvalidArgumentError(remedy);
    return data[key];
  };
}

function readValidation(text: string): unknown {
  const [, kind, amount = ''] = /^(cv|holdout):(.*)$/.exec(text) ?? [];
  if (kind === 'cv') return { kind: 'folds', folds: toNumber(amount) };
  return kind === 'holdout' ? { kind, share: toNumber(amount) } : { kind: text };
}

function collectOrder(text: string, orders: LevelOrder[] = []): LevelOrder[] {
  const [, quoted, bare, list = ''] = /^(?:"([^"]+)"|(.+?))\s*=\s*(.+)$/s.exec(text.trim()) ?? [];
  const column = quoted ?? bare;
  const levels = listOf(list);
  if (levels.length < 2 || levels.includes('')) {
    throw new InvalidArgumentError(
      'Give a column and its levels, lowest first: size=low,medium,high.',
    );
  }
  if (new Set(levels).size < levels.length) throw new InvalidArgumentError('Name each level once.');
  if (orders.some((order) => order.column === column)) {
    throw new InvalidArgumentError('Give each column one order.');
  }
  return [...orders, { column, levels }];
}

function parseThreads(text: string): number {
  const threads = toNumber(text);
  if (Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS) return threads;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_THREADS}.`);
}

export function taskOption(): Option {
  return new Option('--task <task>', 'default: regression for fractions or over 20 values').choices(
    TASKS,
  );
}

function searchOptions(): Option[] {
  return [
    new Option(
      '--objective <score>',
      'f1 is of the --positive class (default: macro-f1, or squared-error)',
    ).choices(OBJECTIVES),
    new Option(
      '--budget <seconds>',
      `for the whole command, folds included (default: ${DEFAULT_BUDGET_SECONDS})`,
    ).argParser(
      checked('budget', `Give a number of seconds, above 0 and at most ${LONGEST_BUDGET_SECONDS}.`),
    ),
    new Option('--effort <steps>', 'repeat a search exactly, however long it takes').argParser(
      checked('effort', 'Give a whole number, 0 or more.'),
    ),
  ];
}

export function addGrowingOptions(command: Command): Command {
  const options = [
    new Option('--target <column>', 'the column to predict').makeOptionMandatory(),
    ...stepOptions(),
    taskOption(),
    new Option(
      '--feature <column>',
      'a column to predict from; repeats (default: all but identifiers)',
    ).argParser(collect),
    new Option('--ignore <column>', 'a column to leave out; repeats').argParser(collect),
    new Option('--algorithm <name>', 'default: cart').choices(ALGORITHMS),
    new Option(
      '--criterion <name>',
      'what ranks the splits (default: chosen, or the algorithm’s)',
    ).choices(CRITERIA),
    new Option('--branching <kind>', 'of categories (default: the algorithm’s)').choices(
      BRANCHINGS,
    ),
    new Option('--max-depth <depth>', 'the most splits on any path').argParser(
      checked('maxDepth', 'Give a whole number, 0 or more.'),
    ),
    new Option('--max-leaves <count>', 'the most leaves; the best splits come first').argParser(
      checked('maxLeaves', 'Give a whole number, 1 or more.'),
    ),
    new Option('--min-leaf <rows>', 'the fewest rows in a leaf (default: 1; c45: 2)').argParser(
      checked('minLeaf', 'Give a whole number, 1 or more.'),
    ),
    new Option(
      '--min-split <rows>',
      'the fewest rows in a node that splits (default: 2)',
    ).argParser(checked('minSplit', 'Give a whole number, 2 or more.')),
    new Option('--min-gain <gain>', 'the least gain × share of all weight (default: 0)').argParser(
      checked('minGain', 'Give a number, 0 or more.'),
    ),
    new Option(
      '--class-weight <how>',
      'balanced: classes weigh alike; halfway: by the square roots of that; splits-only: halfway, but probabilities count rows; auto: that, if better (default: none)',
    ).choices(CLASS_WEIGHT_OPTIONS),
    new Option('--weight <column>', 'a column of row weights'),
    new Option(
      '--order <column=low,…,high>',
      'split this category only between neighbours; repeats',
    ).argParser(collectOrder),
    new Option('--pool-below <rows>', 'levels with fewer rows act as one').argParser(
      checked('poolBelow', 'Give a whole number, 2 or more.'),
    ),
    new Option(
      '--prune <how>',
      'auto, majority, none, or a cost-complexity alpha (default: auto)',
    ).argParser(
      checked('prune', 'Give auto, majority, none, or a number, 0 or more.', (text) =>
        Number.isNaN(toNumber(text)) ? text : toNumber(text),
      ),
    ),
    new Option('--merge-leaves', 'merge sibling leaves with one answer, in a tree that cart sizes'),
    new Option('--no-merge-leaves', 'keep them apart (the default)'),
    new Option('--validate <how>', 'auto, none, cv:K or holdout:SHARE (default: auto)').argParser(
      checked(
        'validation',
        `Give auto, none, cv:K with 2 to ${MOST_FOLDS} folds, or holdout:SHARE with a share between 0 and 1.`,
        readValidation,
      ),
    ),
    new Option('--group <column>', 'rows with the same value are never on both sides'),
    new Option('--time <column>', 'hold out the latest rows by this date or number'),
    positiveOption(),
    thresholdOption(),
    factorOption(),
    new Option('--seed <number>', 'fixes the folds (default: 0)').argParser(
      checked('seed', 'Give a whole number from 0 to 2147483647.'),
    ),
    new Option('--threads <count>', 'default: the machine’s cores').argParser(parseThreads),
  ];
  for (const option of options) command.addOption(option.helpGroup('Growing:'));
  for (const option of searchOptions())
    command.addOption(option.helpGroup('With --algorithm search:'));
  return command;
}

export function settingsOf(flags: GrowingFlags): TreeSettings {
  return treeSettingsSchema.strip().parse({
    ...flags,
    features: flags.feature,
    orders: flags.order,
    threshold: flags.factor ?? flags.threshold,
    validation: flags.validate,
    targetStep: targetStepOf(flags),
  });
}
