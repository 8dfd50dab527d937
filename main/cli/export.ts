import { Command, Option } from 'commander';
import { loadModel } from '#main/export/model-file.ts';
import { TREE_FORMATS, type TreeFormat } from '#shared/model/tree-export.ts';
import { InputError } from '#shared/problem.ts';
import { printResult, wroteText, type OutputFlags } from './output.ts';
import { checkOutputs } from './outputs.ts';
import { writeOutput } from './write-output.ts';

interface ExportFlags extends OutputFlags {
  format: TreeFormat;
  table?: string;
  out?: string;
}

export const exportCommand = new Command('export')
  .description('print a saved tree as rules, a query, a program or a drawing')
  .argument('<model>', 'a file written by train --out')
  .addOption(
    new Option('--format <form>', 'what to write').choices(TREE_FORMATS).makeOptionMandatory(),
  )
  .option('--table <name>', 'the table that the SQL reads, or schema.table (default: data)')
  .option('--out <file>', 'write it here, and not to standard output')
  .option('--json', 'print one JSON value')
  .action(exportModel);

async function exportModel(modelFile: string, flags: ExportFlags): Promise<void> {
  const { format, table, out } = flags;
  if (table !== undefined && format !== 'sql') throw new InputError('table-without-sql', {});
  checkOutputs([modelFile], [out]);
  // Loaded on demand, so that the other commands start without React.
  const { exportTree } = await import('#main/export/tree/export-tree.ts');
  const { text, warnings } = exportTree({ model: await loadModel(modelFile), format, table });
  if (out !== undefined) await writeOutput(out, `${text}\n`);
  printResult(flags, { format, text }, warnings, () => wroteText(out).at(0) ?? text);
}
