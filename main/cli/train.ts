import { Command } from 'commander';
import { digestOf } from '#main/engine/data/digest.ts';
import { isShufflingAffordable } from '#main/engine/inspection/importance.ts';
import { withPopulation } from '#main/engine/metrics/population.ts';
import { train } from '#main/engine/train.ts';
import { writeModel, recipeJson } from '#main/export/model-file.ts';
import type { Trained } from '#shared/model/grown-tree.ts';
import { declarationOf } from '#shared/model/learners.ts';
import { withValueRules } from '#shared/model/reading.ts';
import { positiveText } from './curves-text.ts';
import { evaluationText, headlineText } from './evaluation-text.ts';
import { findingsOf, findingsText, type FindingFlags } from './findings.ts';
import { addGrowingOptions, settingsOf, type GrowingFlags } from './growing-options.ts';
import { methodText } from './method-text.ts';
import { printResult, wroteText, type OutputFlags } from './output.ts';
import { checkOutputs } from './outputs.ts';
import { addReadingOptions, readInput, readingOf, type ReadingFlags } from './reading-options.ts';
import { reportOption, writeReport, type ReportFlags } from './report-option.ts';
import { scoredOnTest } from './test-file.ts';
import { treeJson } from './tree-json.ts';
import { treeText } from './tree-text.ts';
import { withEngine } from './with-engine.ts';
import { writeOutput } from './write-output.ts';

interface TrainFlags extends ReadingFlags, GrowingFlags, FindingFlags, ReportFlags, OutputFlags {
  out?: string;
  test?: string;
}

export const trainCommand = addReadingOptions(
  addGrowingOptions(
    new Command('train')
      .description('grow a tree and score it on unseen rows')
      .argument('<file>', 'a table')
      .option('--out <model>', 'save the tree, for predict and evaluate')
      .option(
        '--test <file>',
        'score on this file, and grow on all rows unless --validate is given',
      )
      .option('--pruning-path', 'also score every size that pruning passes through')
      .option('--importance', 'also rank the columns, by impurity and by permutation')
      .addOption(reportOption())
      .option('--json', 'print one JSON value'),
  ),
).action(trainOnFile);

async function trainOnFile(file: string, flags: TrainFlags, command: Command): Promise<void> {
  checkOutputs([file, flags.test ?? file], [flags.out, flags.report]);
  if (flags.pruningPath && !declarationOf(flags).isGreedy) {
    command.error(
      'A searched tree is not pruned, so it has no pruning path. Leave out --pruning-path, or use --algorithm cart.',
    );
  }
  const settings = settingsOf(
    flags.test === undefined ? flags : { validate: { kind: 'none' }, ...flags },
  );
  const { read, load, trained, inner, findings } = await withEngine(flags, async (context) => {
    const started = performance.now();
    const input = await readInput(file, flags, context.onProgress);
    const seconds = (performance.now() - started) / 1000;
    const fitted = await train(input.table, settings, context);
    const model = {
      ...withPopulation(fitted.model, settings),
      trainingData: digestOf(input.table, fitted.model),
    };
    const grown = { ...fitted, model: withValueRules(model, input.reading) };
    return {
      read: input,
      load: seconds,
      trained: await scoredOnTest(flags, input.table, grown, context),
      inner: flags.test === undefined ? null : grown.validation,
      findings: await findingsOf(
        { ...flags, importance: wantsImportance(flags, grown) },
        input.table,
        grown,
        context,
      ),
    };
  });
  const warnings = [...read.warnings, ...trained.warnings];
  // Options apply to a test file too, so what was only found in this file is not recorded as one.
  const reading = flags.test === undefined ? read.reading : readingOf(flags);
  await writeReport(
    flags,
    file,
    { ...read, reading },
    { ...trained, importance: findings.importance, warnings },
  );
  if (!flags.importance) delete findings.importance;
  if (flags.out !== undefined) await writeOutput(flags.out, writeModel(trained.model));
  printResult(
    flags,
    flags.json
      ? {
          ...trainedJson(trained, load),
          ...(inner && { innerValidation: inner.metrics }),
          ...findings,
        }
      : {},
    warnings,
    () =>
      [
        trainedText(trained),
        ...(inner ? [headlineText(inner)] : []),
        ...findingsText(findings, trained.model),
        ...wroteText(flags.out, flags.report),
      ].join('\n\n'),
  );
}

function wantsImportance({ importance, report }: TrainFlags, grown: Trained): boolean {
  return importance ?? (report !== undefined && isShufflingAffordable(grown));
}

function trainedJson({ model, training, validation, fitSeconds }: Trained, load: number): object {
  return {
    task: model.target.labels ? 'classification' : 'regression',
    features: model.features.map(({ name }) => name),
    recipe: recipeJson(model),
    effort: model.recipe.search?.effort,
    search: model.recipe.search,
    tree: treeJson(model),
    training: training.metrics,
    validation: validation && { ...validation.metrics, folds: validation.folds },
    curves: validation?.curves,
    seconds: { load, fit: fitSeconds },
  };
}

function trainedText({ model, settings, training, validation }: Trained): string {
  return [
    methodText(model, settings),
    treeText(model),
    evaluationText(validation ?? training),
    ...positiveText(validation ?? training),
    validation
      ? headlineText(training)
      : 'No unseen rows were scored, so these figures flatter the tree.',
  ].join('\n\n');
}
