import { FileOutput } from 'lucide-react';
import { useState } from 'react';
import { useAction } from '#renderer/state/use-action.ts';
import { useOtherFile, type Subject } from '#renderer/state/use-other-file.ts';
import {
  Button,
  Card,
  Dialog,
  EmptyState,
  Notice,
  ProgressBar,
  Swatch,
  Table,
  Warnings,
  useText,
  wordError,
} from '#renderer/ui/index.ts';
import type { FileUse } from '#shared/contract/predictions.ts';
import { classColour } from '#shared/formatting/class-colours.ts';
import { formatCount, formatPercent } from '#shared/formatting/numbers.ts';
import type { PredictionSummary } from '#shared/model/predicting.ts';
import { usedFeatures } from '#shared/tree/nodes.ts';
import { FileFrame } from './file-frame.tsx';
import styles from './predicting.module.css';

type Written = PredictionSummary & { fileName: string };

export function PredictFile({ subject }: { subject: Subject }) {
  const words = useText().predicting;
  const file = useOtherFile(subject, 'predict');
  const columns = usedFeatures(subject.model).map(({ name }) => name);
  return (
    <FileFrame file={file} title={words.predictTitle} columns={columns}>
      {file.chosen && (
        <Run key={JSON.stringify([file.chosen, subject.revision])} {...file.chosen} />
      )}
    </FileFrame>
  );
}

function Run({ name, use }: { name: string; use: FileUse }) {
  const text = useText();
  const words = text.predicting;
  const writing = useAction('predictions.write', { showsError: true });
  const [written, setWritten] = useState<Written | null>(null);
  if (written) return <Summary {...written} />;
  return (
    <EmptyState icon={FileOutput} title={words.ready(name)} description={words.outcome}>
      {writing.error && (
        <div className={styles.refusal}>
          <Notice tone="error">{wordError(text, writing.error)}</Notice>
        </div>
      )}
      <Button
        variant="primary"
        isPending={writing.isPending}
        onPress={() => writing.run(use, setWritten)}
      >
        {words.predict}
      </Button>
      {writing.isPending && (
        <Dialog title={name} onClose={writing.cancel}>
          <ProgressBar progress={writing.progress} onCancel={writing.cancel} />
        </Dialog>
      )}
    </EmptyState>
  );
}

function Summary({ fileName, rows, unseenRows, classes, warnings }: Written) {
  const words = useText().predicting;
  const { prediction, share, rows: count } = words.headings;
  return (
    <div className={styles.summary} tabIndex={0}>
      <Card title={words.summary}>
        <p role="status">
          <b>{words.wrote(rows, fileName)}</b> {words.unseen(unseenRows)}
        </p>
        {classes.length > 0 && (
          <Table
            label={words.summary}
            headings={[prediction, count, share]}
            rows={classes.map((each, position) => [
              <span key={position} className={styles.label}>
                <Swatch colour={classColour(position)} /> {each.label}
              </span>,
              formatCount(each.rows),
              formatPercent(each.rows / rows, 1),
            ])}
          />
        )}
      </Card>
      <Warnings warnings={warnings} />
    </div>
  );
}
