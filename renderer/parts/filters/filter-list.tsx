import { Funnel } from 'lucide-react';
import { useMemo, useState } from 'react';
import { columnOptions } from '#renderer/parts/column-options.ts';
import { Button, Chip, ComboBox, Popover, useText } from '#renderer/ui/index.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { Filter } from '#shared/model/steps.ts';
import { FilterForm } from './filter-form.tsx';
import styles from './filters.module.css';

interface FiltersProps {
  where: Filter[];
  onChange: (where: Filter[]) => void;
}

export function FilterChips({ where, onChange }: FiltersProps) {
  const { steps } = useText();
  return where.map((filter, at) => (
    <Chip key={at} label={steps.filter(filter)} onRemove={() => onChange(where.toSpliced(at, 1))} />
  ));
}

export function AddFilter({ dataset, where, onChange }: FiltersProps & { dataset: Dataset }) {
  const { steps } = useText();
  return (
    <Popover trigger={<Button icon={Funnel}>{steps.addFilter}</Button>} label={steps.addFilter}>
      {({ close }) => (
        <NewFilter
          dataset={dataset}
          onApply={(filter) => {
            close();
            onChange([...where, filter]);
          }}
        />
      )}
    </Popover>
  );
}

function NewFilter({ dataset, onApply }: { dataset: Dataset; onApply: (filter: Filter) => void }) {
  const text = useText();
  const [name, setName] = useState<string | null>(null);
  const options = useMemo(() => columnOptions(text, dataset.columns), [text, dataset]);
  const column = dataset.columns.find((candidate) => candidate.name === name);
  return (
    <div className={styles.form}>
      <ComboBox
        label={text.steps.column}
        placeholder={text.steps.chooseColumn}
        options={options}
        value={name}
        onChange={setName}
      />
      {column && <FilterForm key={name} datasetId={dataset.id} column={column} onApply={onApply} />}
    </div>
  );
}
