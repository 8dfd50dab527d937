import { create } from 'zustand';
import { toast, useText, wordError } from '#renderer/ui/index.ts';
import type { ChosenFile } from '#shared/contract/app.ts';
import type { Origin } from '#shared/contract/datasets.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import { isModelFile } from '#shared/model/predicting.ts';
import type { ReadingOptions } from '#shared/model/reading.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { call } from './ipc.ts';

export interface ImportOrder {
  key: string;
  origin: Origin;
  fileName: string;
  reading: ReadingOptions;
  /** What a reading of the whole file has said. */
  warnings?: Warning[];
  /** The file has just been imported, and raised a question that its opening did not. */
  isFollowUp?: boolean;
}

/** Files are previewed one at a time, in the order given. */
export const useImportQueue = create<ImportOrder[]>(() => []);

function enqueue(order: ImportOrder): void {
  useImportQueue.setState((queue) => [...queue, order], true);
}

export function finishImport(key: string, ...next: ImportOrder[]): void {
  useImportQueue.setState(
    (queue) => queue.flatMap((each) => (each.key === key ? next : each)),
    true,
  );
}

export function importFile({ token, name }: ChosenFile): void {
  if (isModelFile(name)) openModel({ token, name });
  else enqueue({ key: token, origin: { token }, fileName: name, reading: {} });
}

export function orderToReread({ id, fileName, reading, warnings }: Dataset): ImportOrder {
  return { key: crypto.randomUUID(), origin: { datasetId: id }, fileName, reading, warnings };
}

/** ImportHost carries out what is asked for here. */
export function useImport() {
  const text = useText();
  const reportFailure = (error: unknown) => toast(wordError(text, error), 'error');
  const importText = (pasted: string) =>
    enqueue({
      key: crypto.randomUUID(),
      origin: { pasted },
      fileName: text.importing.pasted,
      // Spreadsheets part cells by tabs, and leave the commas inside them unquoted.
      reading: pasted.includes('\t') ? { delimiter: '\t' } : {},
    });
  return {
    chooseFile: () =>
      void call('app.chooseFile', {}).then((file) => file && importFile(file), reportFailure),
    paste: () => void call('imports.clipboard', {}).then(importText, reportFailure),
    changeReading: (dataset: Dataset) => enqueue(orderToReread(dataset)),
    reportFailure,
  };
}

export const useOpenModel = create<ChosenFile | null>(() => null);

export const openModel = (file: ChosenFile | null): void => useOpenModel.setState(file, true);
