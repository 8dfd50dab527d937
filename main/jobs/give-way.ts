import { constants, getPriority, setPriority } from 'node:os';

/** Lets the window go first when every core is busy. Only Linux sets this for one thread alone. */
export function giveWayToWindow(): void {
  if (process.platform !== 'linux') return;
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
