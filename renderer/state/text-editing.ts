import type { AppEvent } from '#shared/contract/app.ts';

const TEXT_FIELD =
  'textarea, input:is(:not([type]), [type="text"], [type="search"], [type="number"])';

export const isInTextField = (): boolean => document.activeElement?.matches(TEXT_FIELD) ?? false;

/** Undo and Redo belong to the text field that has the focus, if one does. */
export function textCommandOf(event: AppEvent): 'undo' | 'redo' | null {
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
