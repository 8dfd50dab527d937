import { writeFile } from 'node:fs/promises';
import { replaceWhole } from '#main/export/write-whole.ts';
import { InputError } from '#shared/problem.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function writeOutput(path: string, text: string): Promise<void> {
  // With r+, a write that was given up cannot bring its draft back.
  return replaceOutput(path, (draft) => writeFile(draft, text, { flag: 'r+', flush: true }));
}

/**
 * Puts off a signal until the draft is removed. At other times signals are left to the system,
 * which ends the command at once, even in the middle of a long computation.
 */
export async function replaceOutput<Result>(
  path: string,
  fill: (draft: string) => Promise<Result>,
): Promise<Result> {
  let heard: NodeJS.Signals | undefined;
  let giveUp: (() => void) | undefined;
  const hear = (signal: NodeJS.Signals): void => {
    heard = signal;
    giveUp?.();
  };
  const fillUntilHeard = (draft: string): Promise<Result> =>
    new Promise((resolve, reject) => {
      giveUp = () => reject(new InputError('cancelled', {}));
      if (heard) giveUp();
      else fill(draft).then(resolve, reject);
    });

  for (const signal of SIGNALS) process.on(signal, hear);
  try {
    return await replaceWhole(path, fillUntilHeard);
  } finally {
    for (const signal of SIGNALS) process.off(signal, hear);
    if (heard) process.kill(process.pid, heard);
  }
}
