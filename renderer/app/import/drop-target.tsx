import { FileUp } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import styles from '#renderer/parts/reading/reading.module.css';
import { chooseDropped } from '#renderer/state/ipc.ts';
import { importFile, useImport } from '#renderer/state/use-import.ts';
import { useText } from '#renderer/ui/text.ts';

/** Makes the whole window take dropped files. */
export function DropTarget() {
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
