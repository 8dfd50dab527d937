import { useEffect } from 'react';
import { call, onAppEvent } from '../../app/ipc.ts';
import { DropTarget } from './drop-target.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { importFile, useImportQueue } from './use-import.ts';
import { usePaste } from './use-paste.ts';

export { useImport } from './use-import.ts';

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
