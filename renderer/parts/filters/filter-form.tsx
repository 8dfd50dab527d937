import { useState, type FormEvent } from 'react';
import { useCall } from '#renderer/state/use-call.ts';
import {
  Button,
  CheckList,
  Notice,
  optionsOf,
  ProgressBar,
  Select,
  TextField,
} from '#renderer/ui/index.ts';
import { useText, wordError } from '#renderer/ui/text.ts';
import { formatCount } from '#shared/formatting/numbers.ts';
import type { ColumnProfile } from '#shared/model/dataset.ts';
import type { Filter } from '#shared/model/steps.ts';
import { filterOf, TESTS, type Draft } from './draft.ts';
import styles from './filters.module.css';

interface FilterFormProps {
  datasetId: number;
  column: ColumnProfile;
  onApply: (filter: Filter) => void;
}

interface FieldsProps extends Omit<FilterFormProps, 'onApply'> {
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

export function FilterForm({ datasetId, column, onApply }: FilterFormProps) {
  const { steps } = useText();
  const tests = TESTS[column.type];
  const [draft, setDraft] = useState<Draft>({
    test: tests[0],
    from: '',
    to: '',
    levels: [],
    text: '',
  });
  const onChange = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });
  const fields = { datasetId, column, draft, onChange };
  const filter = filterOf(column, draft);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (filter) onApply(filter);
  };
  return (
    <form className={styles.form} onSubmit={submit}>
      <Select
        label={steps.keepRows}
        options={optionsOf(tests, steps.tests)}
        value={draft.test}
        onChange={(test) => onChange({ test })}
      />
      {draft.test === 'range' && <RangeFields {...fields} />}
      {(draft.test === 'in' || draft.test === 'not-in') && <LevelFields {...fields} />}
      {draft.test === 'contains' && (
        <TextField label={steps.text} value={draft.text} onChange={(text) => onChange({ text })} />
      )}
      <Button type="submit" variant="primary" isDisabled={!filter}>
        {steps.apply}
      </Button>
    </form>
  );
}

function RangeFields({ column, draft, onChange }: FieldsProps) {
  const { steps } = useText();
  const range = 'range' in column ? column.range : null;
  const type = column.type === 'date' ? 'date' : 'text';
  const isWrong = (draft.from + draft.to).trim() !== '' && !filterOf(column, draft);
  return (
    <>
      <div className={styles.pair}>
        <TextField
          label={steps.atLeast}
          type={type}
          placeholder={range?.min.toString()}
          value={draft.from}
          onChange={(from) => onChange({ from })}
        />
        <TextField
          label={steps.atMost}
          type={type}
          placeholder={range?.max.toString()}
          value={draft.to}
          onChange={(to) => onChange({ to })}
        />
      </div>
      {isWrong && <Notice>{type === 'date' ? steps.badDates : steps.badRange}</Notice>}
    </>
  );
}

function LevelFields({ datasetId, column, draft, onChange }: FieldsProps) {
  const text = useText();
  const { steps } = text;
  const [search, setSearch] = useState('');
  const found = useCall('rows.levels', { id: datasetId, column: column.name, search });
  return (
    <>
      <TextField
        label={steps.findLevel}
        labelPlacement="hidden"
        placeholder={steps.findLevel}
        inputMode="search"
        value={search}
        onChange={setSearch}
      />
      <div
        className={styles.levels}
        style={{ height: `min(${column.distinct} * 30px + 8px, 188px)` }}
      >
        {found.error && <Notice tone="error">{wordError(text, found.error)}</Notice>}
        {!found.error && !found.data && <ProgressBar progress={found.progress} />}
        {found.data && (
          <CheckList
            label={steps.levels}
            options={found.data.map(({ level, rows }) => ({
              value: level,
              label: level,
              detail: formatCount(rows),
            }))}
            checked={draft.levels}
            onChange={(checked) => onChange({ levels: Array.from(checked, String) })}
          />
        )}
      </div>
    </>
  );
}
