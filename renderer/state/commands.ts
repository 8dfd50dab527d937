import { useEffect, useEffectEvent } from 'react';
import type { Command } from '#shared/contract/app.ts';
import { onAppEvent } from './ipc.ts';
import { isReachable, navigate, useNavigation } from './navigation.ts';

const isBehindDialog = (): boolean =>
  document.querySelector('[role="dialog"], [role="alertdialog"]') !== null;

/** Acts on a command of the native menu, unless a dialog is open. */
export function useCommand(command: Command, act: () => void): void {
  const onCommand = useEffectEvent(act);
  useEffect(
    () =>
      onAppEvent((event) => {
        if (event.type === 'command' && event.command === command && !isBehindDialog()) onCommand();
      }),
    [command],
  );
}

/** The commands that belong to no one view. */
export function followMenu(): void {
  onAppEvent((event) => {
    if (event.type === 'command' && event.command === 'find') focusSearch();
    if (event.type !== 'show-view' || isBehindDialog()) return;
    if (isReachable(event.view, useNavigation.getState().datasetId)) navigate.toView(event.view);
  });
}

/** Overlays come last in the page, so an open one's search field is preferred. */
function focusSearch(): void {
  const fields = document.querySelectorAll<HTMLInputElement>(
    '[role="search"] input, input[inputmode="search"]',
  );
  const field = [...fields].at(-1);
  field?.focus();
  field?.select();
}
