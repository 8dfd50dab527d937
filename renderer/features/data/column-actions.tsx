import { Funnel, Network } from 'lucide-react';
import { useText } from '../../app/text.ts';
import { useGrowTree } from '../../app/use-grow-tree.ts';
import { Button, Popover } from '../../ui/index.ts';
import { FilterForm } from '../filters/filter-form.tsx';
import styles from './column-details.module.css';
import type { ActionsProps } from './column-details.tsx';
import { changeChoices, useDataChoices } from './use-data-choices.ts';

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
