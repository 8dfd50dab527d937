import { Command, CommanderError } from 'commander';
import { InputError, toProblem, fromProblem } from '#shared/problem.ts';
import manifest from '../../package.json' with { type: 'json' };
import { evaluateCommand } from './evaluate.ts';
import { exportCommand } from './export.ts';
import { inspectCommand } from './inspect.ts';
import { openDesktop } from './open.ts';
import { printable } from './output.ts';
import { predictCommand } from './predict.ts';
import { scoreCommand } from './score.ts';
import { splitsCommand } from './splits.ts';
import { trainCommand } from './train.ts';

const BAD_INPUT = 2;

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
  scoreCommand,
  predictCommand,
  evaluateCommand,
  exportCommand,
];
for (const command of commands) program.addCommand(command.exitOverride());

// A reader such as `head` may close the pipe when it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

try {
  const words = process.argv.slice(2);
  await program.parseAsync(words.length > 0 ? words : ['open'], { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    const problem = toProblem(error);
    process.stderr.write(`${printable(fromProblem(problem).message)}\n`);
    process.exitCode = error instanceof InputError && problem.code !== 'unexpected' ? BAD_INPUT : 1;
  }
}
