import { SlidersHorizontal } from 'lucide-react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { withoutFlags } from '#renderer/parts/reading/reading-notes.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import { useImport } from '#renderer/state/use-import.ts';
import { Button, Disclosure, Notice, useText } from '#renderer/ui/index.ts';
import { wordWarning } from '#shared/i18n/notices.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { DataRows } from './data-rows.tsx';
import styles from './data-view.module.css';

const MOST_NOTES_UNFOLDED = 2;

export function DataView({ datasetId }: { datasetId: number }) {
  const dataset = useCall('datasets.get', { id: datasetId });
  return (
    <Loaded call={dataset}>
      {(loaded) => (
        <div key={loaded.id} className={styles.view}>
          <Source dataset={loaded} />
          <ReadingNotes warnings={loaded.warnings} />
          <DataRows dataset={loaded} />
        </div>
      )}
    </Loaded>
  );
}

function Source({ dataset }: { dataset: Dataset }) {
  const { data } = useText();
  const { changeReading } = useImport();
  const source = `${dataset.fileName} · ${dataset.credit ?? data.readAs(dataset)}`;
  return (
    <div className={styles.bar}>
      <strong>{data.shape(dataset.rows, dataset.columns.length)}</strong>
      <span className={styles.source} title={source}>
        {source}
      </span>
      <span className={styles.hint}>{data.growHint}</span>
      <Button icon={SlidersHorizontal} onPress={() => changeReading(dataset)}>
        {data.changeReading}
      </Button>
    </div>
  );
}

function ReadingNotes({ warnings }: { warnings: Warning[] }) {
  const text = useText();
  if (warnings.length === 0) return null;
  const notes = (
    <div className={styles.noteList}>
      {warnings.map((warning, index) => (
        <Notice key={index}>{withoutFlags(wordWarning(text, warning))}</Notice>
      ))}
    </div>
  );
  return (
    <div className={styles.notes}>
      {warnings.length > MOST_NOTES_UNFOLDED ? (
        <Disclosure title={text.data.notes(warnings.length)} defaultExpanded>
          {notes}
        </Disclosure>
      ) : (
        notes
      )}
    </div>
  );
}
