import { create } from 'zustand';
import type { ChosenFile } from '#shared/contract/app.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { ReadingOptions } from '#shared/model/reading.ts';
import { call } from '../../app/ipc.ts';
import { useText, wordError } from '../../app/text.ts';
import { toast } from '../../ui/index.ts';

/** A chosen file to read, or a dataset to read again. */
export type ImportOrder = { key: string; fileName: string; reading: ReadingOptions } & (
  { token: string } | { datasetId: number }
);

/** Files are read one at a time, in the order given. */
export const useImportQueue = create<ImportOrder[]>(() => []);

function enqueue(order: ImportOrder): void {
  useImportQueue.setState((queue) => [...queue, order], true);
}

export function finishImport(key: string): void {
  useImportQueue.setState((queue) => queue.filter((order) => order.key !== key), true);
}

export function importFile({ token, name }: ChosenFile): void {
  enqueue({ key: token, token, fileName: name, reading: {} });
}

function changeReading({ id, fileName, reading }: Dataset): void {
  enqueue({ key: crypto.randomUUID(), datasetId: id, fileName, reading });
}

/** ImportHost carries out what is asked for here. */
export function useImport() {
  const text = useText();
  const reportFailure = (error: unknown) => toast(wordError(text, error), 'error');
  return {
    chooseFile: () =>
      void call('app.chooseFile', {}).then((file) => file && importFile(file), reportFailure),
    changeReading,
    reportFailure,
  };
}
