import { newStopSignal, raise, type StopSignal } from '#main/jobs/stop-signal.ts';

/** Those under way, each with the id of its call. */
const running = new Map<StopSignal, string>();

/** Runs work that `stopSearches` can end early. */
export async function stoppable<Result>(
  callId: string,
  work: (stop: StopSignal) => Promise<Result>,
): Promise<Result> {
  const stop = newStopSignal();
  running.set(stop, callId);
  try {
    return await work(stop);
  } finally {
    running.delete(stop);
  }
}

export function stopSearches({ callId }: { callId?: string }): void {
  for (const [stop, id] of running) if (callId === undefined || id === callId) raise(stop);
}
