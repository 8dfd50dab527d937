import type { AppEvent, ChosenFile } from '#shared/contract/app.ts';
import type { Bridge, Outcome } from '#shared/contract/bridge.ts';
import type { ChannelName, RequestOf, ResponseOf } from '#shared/contract/index.ts';
import type { OnProgress } from '#shared/model/progress.ts';
import { fromProblem } from '#shared/problem.ts';
import { textCommandOf } from './text-editing.ts';

declare global {
  interface Window {
    coppice: Bridge;
  }
}

export interface CallOptions {
  /** For a call that a later one must name. */
  id?: string;
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

/**
 * Rejects with an InputError. Aborting only asks the main process to stop: the call then fails
 * as 'cancelled', or succeeds if its work was already saved.
 */
export async function call<Name extends ChannelName>(
  name: Name,
  request: RequestOf<Name>,
  { id = crypto.randomUUID(), signal, onProgress }: CallOptions = {},
): Promise<ResponseOf<Name>> {
  if (signal?.aborted) throw fromProblem({ code: 'cancelled', params: {} });
  const cancel = () => window.coppice.cancel(id);
  signal?.addEventListener('abort', cancel);
  try {
    return unwrap(await window.coppice.call({ id, name, request }, onProgress)) as ResponseOf<Name>;
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}

export async function chooseDropped(file: File): Promise<ChosenFile> {
  return unwrap(await window.coppice.chooseDropped(file));
}

/** Leaves out what a text field takes. Returns the function that stops listening. */
export function onAppEvent(listener: (event: AppEvent) => void): () => void {
  return window.coppice.onAppEvent((event) => {
    if (!textCommandOf(event)) listener(event);
  });
}

function unwrap<Value>(outcome: Outcome<Value>): Value {
  if (outcome.ok) return outcome.value;
  throw fromProblem(outcome.problem);
}
