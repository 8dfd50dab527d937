import { FileUp } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import styles from '#renderer/parts/reading/reading.module.css';
import { call, onAppEvent, chooseDropped } from '#renderer/state/ipc.ts';
import { importFile, useImportQueue, useImport } from '#renderer/state/use-import.ts';
import { useText } from '#renderer/ui/index.ts';
import { ImportDialog } from './import-dialog.tsx';

const TAKES_ITS_OWN = 'input, textarea, [contenteditable], [role="dialog"], [role="alertdialog"]';

/** Mounted once. Takes files from the dialog, the menu, the command line, drops and pasting. */
export function ImportHost() {
  const order = useImportQueue((queue) => queue.at(0));
  usePaste();
  useEffect(() => {
    const stopListening = onAppEvent(
      (event) => event.type === 'open-file' && importFile(event.file),
    );
    void call('app.takeLaunchFiles', {}).then((files) => files.forEach(importFile));
    return stopListening;
  }, []);
  return (
    <>
      <DropTarget />
      {order && <ImportDialog key={order.key} order={order} />}
    </>
  );
}

/** Makes the whole window take dropped files. */
function DropTarget() {
  const text = useText();
  const { reportFailure } = useImport();
  const [isOver, setIsOver] = useState(false);
  const open = useEffectEvent((file: File) => chooseDropped(file).then(importFile, reportFailure));

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onOver = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsOver(true);
    };
    const onLeave = (event: DragEvent) => {
      if (event.relatedTarget === null) setIsOver(false);
    };
    const onDrop = (event: DragEvent) => {
      setIsOver(false);
      for (const file of event.dataTransfer?.files ?? []) {
        event.preventDefault();
        void open(file);
      }
    };
    window.addEventListener('dragover', onOver, { signal });
    window.addEventListener('dragleave', onLeave, { signal });
    window.addEventListener('drop', onDrop, { signal });
    return () => listening.abort();
  }, []);

  if (!isOver) return null;
  return (
    <div className={styles.drop}>
      <FileUp aria-hidden strokeWidth={1.5} />
      {text.importing.drop}
    </div>
  );
}

/** Pasting outside a text field or a dialog opens the clipboard as a table. */
function usePaste(): void {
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
