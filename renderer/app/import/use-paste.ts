import { useEffect, useEffectEvent } from 'react';
import { useImport } from '#renderer/state/use-import.ts';

const TAKES_ITS_OWN = 'input, textarea, [contenteditable], [role="dialog"], [role="alertdialog"]';

/** Pasting outside a text field or a dialog opens the clipboard as a table. */
export function usePaste(): void {
  const { paste } = useImport();
  const onPaste = useEffectEvent(() => {
    if (!document.activeElement?.closest(TAKES_ITS_OWN)) paste();
  });
  useEffect(() => {
    const listener = () => onPaste();
    window.addEventListener('paste', listener);
    return () => window.removeEventListener('paste', listener);
  }, []);
}
