import type { Problem } from '../model/problems.ts';
import type { OnProgress } from '../model/progress.ts';
import type { AppEvent, ChosenFile } from './app.ts';

/** Electron strips an error of all but its message, so failures cross as values. */
export type Outcome<Value = unknown> = { ok: true; value: Value } | { ok: false; problem: Problem };

export interface Call {
  /** Unique among the calls in flight: progress and cancelling refer to it. */
  id: string;
  name: string;
  request: unknown;
}

/** All that the window can do outside itself: `window.coppice`. */
export interface Bridge {
  call: (call: Call, onProgress?: OnProgress) => Promise<Outcome>;
  cancel: (id: string) => void;
  chooseDropped: (file: File) => Promise<Outcome<ChosenFile>>;
  /** Returns the function that stops listening. */
  onAppEvent: (listener: (event: AppEvent) => void) => () => void;
}

/** The Electron IPC channels that carry the bridge. */
export const wire = {
  call: 'coppice:call',
  cancel: 'coppice:cancel',
  progress: 'coppice:progress',
  drop: 'coppice:drop',
  event: 'coppice:event',
} as const;
