import type { AppEvent, ChosenFile } from '#shared/contract/app.ts';
import type { Bridge, Outcome } from '#shared/contract/bridge.ts';
import type { ChannelName, RequestOf, ResponseOf } from '#shared/contract/index.ts';
import type { OnProgress } from '#shared/model/progress.ts';
import { fromProblem } from '#shared/problem.ts';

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

const TEXT_FIELD =
  'textarea, input:is(:not([type]), [type="text"], [type="search"], [type="number"])';

export const isInTextField = (): boolean => document.activeElement?.matches(TEXT_FIELD) ?? false;

/** Undo and Redo belong to the text field that has the focus, if one does. */
function textCommandOf(event: AppEvent): 'undo' | 'redo' | null {
  if (event.type !== 'command' || !isInTextField()) return null;
  return event.command === 'undo' || event.command === 'redo' ? event.command : null;
}

export function followTextCommands(): void {
  window.coppice.onAppEvent((event) => {
    const command = textCommandOf(event);
    // Nothing else in a page reaches a field's own history.
    if (command) document.execCommand(command);
  });
}
