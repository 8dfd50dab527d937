import { useEffect } from 'react';
import { call, onAppEvent } from '#renderer/state/ipc.ts';
import { importFile, useImportQueue } from '#renderer/state/use-import.ts';
import { DropTarget } from './drop-target.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { usePaste } from './use-paste.ts';

export { useImport } from '#renderer/state/use-import.ts';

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
