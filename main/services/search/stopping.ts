import { newStopSignal, raise, type StopSignal } from '#main/jobs/stop-signal.ts';

let current = newStopSignal();

/** Raised by the next `stopSearches`. */
export const stopSignal = (): StopSignal => current;

export function stopSearches(): void {
  raise(current);
  current = newStopSignal();
}
