import { setImmediate } from 'node:timers/promises';
import { write, type Database } from './database.ts';

/** The most that one row holds, and about the most handled between turns of the event loop. */
export const CHUNK_BYTES = 2 ** 20;

/** What a statement costs however little it moves, in bytes' worth of time. */
const STATEMENT_COST = 4096;

/** Work that yields, after each statement, the number of bytes that it moved. */
export type Steps<Result = void> = Generator<number, Result>;

export interface StepOptions {
  signal?: AbortSignal;
  onBytes?: (moved: number) => void;
}

/** Runs long work as short transactions, so that the main thread keeps serving the window. */
export async function runInSteps<Result>(
  database: Database,
  steps: Steps<Result>,
  { signal, onBytes }: StepOptions = {},
): Promise<Result> {
  let moved = 0;
  const runBatch = () => {
    for (let cost = 0; cost < CHUNK_BYTES;) {
      const step = steps.next();
      if (step.done) return step;
      moved += step.value;
      cost += step.value + STATEMENT_COST;
    }
    return null;
  };
  for (;;) {
    await ownTurn();
    signal?.throwIfAborted();
    const last = write(database, runBatch);
    onBytes?.(moved);
    if (last) return last.value;
  }
}

let lastTurn = Promise.resolve();

/** One queue for all work, so that a thousand small reads begun together do not share a turn. */
function ownTurn(): Promise<void> {
  lastTurn = lastTurn.then(() => setImmediate());
  return lastTurn;
}
