import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { evaluateCommand } from './evaluate.ts';
import { examplesText } from './examples.ts';
import { exportCommand } from './export.ts';
import { endCleanly, explainFailure } from './failure.ts';
import { inspectCommand } from './inspect.ts';
import { openDesktop } from './open.ts';
import { writeStandardOutput } from './outputs.ts';
import { predictCommand } from './predict.ts';
import { scoreCommand } from './score.ts';
import { splitsCommand } from './splits.ts';
import { trainCommand } from './train.ts';

const program = new Command('coppice')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride();

const openCommand = new Command('open')
  .description('start the desktop app, as coppice alone does')
  .argument('[file]', 'a table or a workspace to open in it')
  .action((file?: string) => openDesktop(file));

const commands = [
  openCommand,
  inspectCommand,
  splitsCommand,
  trainCommand,
  predictCommand,
  scoreCommand,
  evaluateCommand,
  exportCommand,
];
for (const command of commands) program.addCommand(command.exitOverride());
for (const command of [program, ...commands])
  command
    .configureOutput({ writeOut: writeStandardOutput })
    .addHelpText('after', examplesText(command.name()));

endCleanly();
try {
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ['open'], { from: 'user' });
} catch (error) {
  process.exitCode = explainFailure(error);
}
