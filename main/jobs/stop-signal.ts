import { sharedArray } from '#main/engine/data/rows.ts';

/** Unlike an abort, which kills a job, this asks it to finish early. Any thread can read it. */
export type StopSignal = Int32Array;

export const newStopSignal = (): StopSignal => sharedArray(Int32Array, 1);
export const raise = (signal: StopSignal): void => void Atomics.store(signal, 0, 1);
export const isRaised = (signal: StopSignal): boolean => Atomics.load(signal, 0) === 1;
