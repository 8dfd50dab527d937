import { useEffect, useEffectEvent } from 'react';
import { onAppEvent } from '#renderer/app/ipc.ts';

type Step = 'undo' | 'redo';

/** Answers the Edit menu and its shortcuts. Text fields and dialogs keep their own undo. */
export function useHistoryKeys(steps: Record<Step, (() => void) | undefined>): void {
  const take = useEffectEvent((step: Step) => steps[step]?.());
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const step = stepFor(event);
      if (!step || isBusyElsewhere()) return;
      // Handled here, the key does not reach the menu as well.
      event.preventDefault();
      take(step);
    };
    window.addEventListener('keydown', onKeyDown);
    const stop = onAppEvent((event) => {
      if (event.type !== 'command' || isBusyElsewhere()) return;
      if (event.command === 'undo' || event.command === 'redo') take(event.command);
    });
    return () => {
      window.removeEventListener('keydown', onKeyDown);
      stop();
    };
  }, []);
}

function stepFor({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): Step | null {
  if (altKey || !(ctrlKey || metaKey)) return null;
  if (key.toLowerCase() === 'z') return shiftKey ? 'redo' : 'undo';
  return key === 'y' && ctrlKey ? 'redo' : null;
}

function isBusyElsewhere(): boolean {
  return Boolean(document.activeElement?.closest('input, textarea, [role$=dialog]'));
}
