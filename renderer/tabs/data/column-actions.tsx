import { Funnel, Network } from 'lucide-react';
import { FilterForm } from '#renderer/parts/filters/filter-form.tsx';
import styles from '#renderer/parts/rows/column-details.module.css';
import type { ActionsProps } from '#renderer/parts/rows/column-details.tsx';
import { changeChoices, useDataChoices } from '#renderer/state/use-data-choices.ts';
import { useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { Button, Popover } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';

/** What the Data view offers in a column's details. */
export function ColumnActions({ datasetId, column, close }: ActionsProps) {
  const { data, steps } = useText();
  const { grow } = useGrowTree();
  const { where } = useDataChoices(datasetId);
  const predict = () => {
    close();
    grow(datasetId, { target: column.name, ...(where.length > 0 && { where }) }, 'tree');
  };
  return (
    <div className={styles.actions}>
      <Popover
        trigger={<Button icon={Funnel}>{steps.filterColumn}</Button>}
        label={steps.addFilter}
      >
        <FilterForm
          datasetId={datasetId}
          column={column}
          onApply={(filter) => {
            close();
            changeChoices(datasetId, { where: [...where, filter] });
          }}
        />
      </Popover>
      <Button variant="primary" icon={Network} isDisabled={column.distinct === 0} onPress={predict}>
        {data.profile.predict}
      </Button>
    </div>
  );
}
