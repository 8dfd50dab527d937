import { Command, CommanderError } from 'commander';
import { InputError, toProblem, fromProblem } from '#shared/problem.ts';
import manifest from '../../package.json' with { type: 'json' };
import { inspectCommand } from './inspect.ts';
import { printable } from './output.ts';

const BAD_INPUT = 2;

const program = new Command('coppice')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride();

const commands: Command[] = [inspectCommand];
for (const command of commands) program.addCommand(command.exitOverride());

// A reader such as `head` may close the pipe when it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else {
    const problem = toProblem(error);
    process.stderr.write(`${printable(fromProblem(problem).message)}\n`);
    process.exitCode = error instanceof InputError && problem.code !== 'unexpected' ? BAD_INPUT : 1;
  }
}
