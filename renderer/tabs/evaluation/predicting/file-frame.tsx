import { FileInput } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ReadingForm } from '#renderer/parts/reading/reading-form.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import type { OtherFile } from '#renderer/state/use-other-file.ts';
import { Button, Dialog, DialogButtons, EmptyState, useText } from '#renderer/ui/index.ts';
import type { FileUse } from '#shared/contract/predictions.ts';
import styles from './predicting.module.css';

interface FileFrameProps {
  file: OtherFile;
  /** What the empty state says. */
  title: string;
  columns: string[];
  aside?: ReactNode;
  children: ReactNode;
}

/** Asks for a file, and then names it above what is made of it. */
export function FileFrame({ file, title, columns, aside, children }: FileFrameProps) {
  const words = useText().predicting;
  const [isAdjusting, setAdjusting] = useState(false);
  if (!file.chosen) {
    return (
      <EmptyState icon={FileInput} title={title} description={words.needs(columns)}>
        <Button variant="primary" onPress={file.choose}>
          {words.choose}
        </Button>
      </EmptyState>
    );
  }
  return (
    <div className={styles.frame}>
      <div className={styles.bar}>
        <b>{file.chosen.name}</b>
        <Button onPress={file.choose}>{words.chooseAnother}</Button>
        <Button onPress={() => setAdjusting(true)}>{words.reading}</Button>
        <div className={styles.aside}>{aside}</div>
      </div>
      {children}
      {isAdjusting && (
        <ReadingDialog
          use={file.chosen.use}
          onApply={file.setReading}
          onClose={() => setAdjusting(false)}
        />
      )}
    </div>
  );
}

interface ReadingDialogProps {
  use: FileUse;
  onApply: OtherFile['setReading'];
  onClose: () => void;
}

function ReadingDialog({ use: { token, reading: applied }, onApply, onClose }: ReadingDialogProps) {
  const words = useText().predicting;
  const [reading, setReading] = useState(applied);
  const preview = useCall('imports.preview', { origin: { token }, reading: applied }).data;
  return (
    <Dialog title={words.reading} onClose={onClose}>
      <ReadingForm
        reading={reading}
        preview={preview}
        onChange={(change) => setReading({ ...reading, ...change })}
      />
      <DialogButtons>
        <Button variant="primary" slot="close" onPress={() => onApply(reading)}>
          {words.apply}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
