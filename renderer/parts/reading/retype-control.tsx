import { useState } from 'react';
import { useAction } from '#renderer/state/use-action.ts';
import { dropFiltersOn } from '#renderer/state/use-data-choices.ts';
import { optionsOf, ProgressBar, SegmentedControl, useText } from '#renderer/ui/index.ts';
import { COLUMN_TYPES, type ColumnType } from '#shared/model/columns.ts';
import type { DatasetVersion } from '#shared/model/dataset.ts';
import type { DateOrder, TypedColumn } from '#shared/model/reading.ts';
import { toProblem } from '#shared/problem.ts';
import { Fault } from './reading-notes.tsx';
import styles from './reading.module.css';

export function RetypeControl({
  dataset,
  column,
}: {
  dataset: DatasetVersion;
  column: TypedColumn;
}) {
  const { importing, data } = useText();
  const retyping = useAction('datasets.retype', { showsError: true });
  const [wanted, setWanted] = useState<ColumnType>();
  const problem = retyping.error && toProblem(retyping.error);

  function retype(type: ColumnType, dateOrder?: DateOrder): void {
    setWanted(type);
    retyping.run({ id: dataset.id, column: column.name, type, dateOrder }, () =>
      dropFiltersOn(dataset, column.name),
    );
  }

  return (
    <div className={styles.result}>
      <SegmentedControl
        label={importing.retype.label}
        labelPlacement="beside"
        options={optionsOf(COLUMN_TYPES, data.types)}
        value={column.type}
        onChange={(type) => retyping.isPending || retype(type)}
      />
      {retyping.isPending && (
        <ProgressBar progress={retyping.progress} onCancel={retyping.cancel} />
      )}
      {problem && (
        <Fault
          problem={problem}
          reading={{}}
          onChange={({ dateOrder }) => retype('date', dateOrder)}
        />
      )}
      {wanted === column.type && <p className={styles.status}>{importing.retype.keepsTrees}</p>}
    </div>
  );
}
