import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Dataset } from '#shared/model/dataset.ts';
import type { ReadingOptions } from '#shared/model/reading.ts';
import { toProblem } from '#shared/problem.ts';
import type { ProblemCode } from '#shared/i18n/notices.ts';
import { navigate } from '../../app/navigation.ts';
import { useText, wordError } from '../../app/text.ts';
import { useAction } from '../../app/use-action.ts';
import { Button, Dialog, Notice, ProgressBar } from '../../ui/index.ts';
import styles from './import.module.css';
import { ReadingForm } from './reading-form.tsx';
import { finishImport, type ImportOrder } from './use-import.ts';
import { withoutFlags } from './without-flags.ts';

/** The failures that reading the file another way may cure. */
const CURABLE: ProblemCode[] = [
  'wrong-encoding',
  'too-many-cells',
  'misplaced-quote',
  'unclosed-quote',
  'no-data-rows',
];

/** A new file is read at once; a dataset waits for the user to say how. */
export function ImportDialog({ order }: { order: ImportOrder }) {
  const text = useText();
  const words = text.data;
  const [reading, setReading] = useState(order.reading);
  const [hasBegun, setHasBegun] = useState('token' in order);
  const importing = useAction('datasets.import', { showsError: true });
  const rereading = useAction('datasets.reread', { showsError: true });
  const { isPending, progress, error, cancel } = 'token' in order ? importing : rereading;

  function read(options: ReadingOptions): void {
    const show = (dataset: Dataset) => {
      navigate.toDataset(dataset.id);
      finishImport(order.key);
    };
    setHasBegun(true);
    if ('token' in order) importing.run({ token: order.token, reading: options }, show);
    else rereading.run({ id: order.datasetId, reading: options }, show);
  }

  function close(): void {
    cancel();
    finishImport(order.key);
  }

  const hasMounted = useRef(false);
  const begin = useEffectEvent(() => {
    if (!hasMounted.current && 'token' in order) read(reading);
    hasMounted.current = true;
  });
  useEffect(() => begin(), []);

  if (isPending || (hasBegun && !error)) {
    return (
      <div className={styles.progress}>
        <strong>{words.importing.opening(order.fileName)}</strong>
        <ProgressBar progress={progress} onCancel={close} />
      </div>
    );
  }
  const title = error ? words.importing.failed : words.reading.title;
  return (
    <Dialog title={title(order.fileName)} onClose={close}>
      {error ? (
        <Notice tone="error">{withoutFlags(wordError(text, error))}</Notice>
      ) : (
        <p className={styles.aside}>{words.reading.keepsTrees}</p>
      )}
      {!error || CURABLE.includes(toProblem(error).code) ? (
        <ReadingForm reading={reading} onChange={setReading} onSubmit={() => read(reading)} />
      ) : (
        <Button slot="close" className={styles.close}>
          {words.importing.close}
        </Button>
      )}
    </Dialog>
  );
}
