import { useState } from 'react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import { Button, Note, SearchField, Table, TextField, useText } from '#renderer/ui/index.ts';
import { formatCount } from '#shared/formatting/numbers.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { Step } from '#shared/model/preparation.ts';
import styles from './steps.module.css';

type Recode = Extract<Step, { kind: 'recode' }>;
type Level = { level: string; rows: number };

/** More levels than this get a search, and a way to name many at once. */
const MOST_UNAIDED = 7;
const MOST_LISTED = 100;

interface RecodeProps {
  dataset: Dataset;
  step: Recode;
  onChange: (step: Recode) => void;
}

export function RecodeFields({ dataset, step, onChange }: RecodeProps) {
  const { recoding: words } = useText().preparing;
  const { id, preparation, columns } = dataset;
  const [search, setSearch] = useState('');
  const [common, setCommon] = useState('');
  const found = useCall('rows.levels', { id, preparation, column: step.column, search });
  const distinct = columns.find(({ name }) => name === step.column)?.distinct ?? 0;
  const names = new Map(
    step.groups.flatMap(({ name, values }) => values.map((value) => [value, name])),
  );
  const isAided = distinct > MOST_UNAIDED;

  function rename(levels: Level[], name: string): void {
    const next = new Map([...names, ...levels.map(({ level }) => [level, name] as const)]);
    onChange({
      ...step,
      groups: Array.from(next, ([value, typed]) => ({ name: typed, values: [value] })),
    });
  }

  const unnamed = (found.data ?? []).filter(({ level }) => !names.get(level)?.trim());
  function nameUnnamed(): void {
    rename(unnamed, common);
    setCommon('');
  }

  const table = (levels: Level[]) => (
    <>
      <Table label={words.levels}>
        <thead>
          <tr>
            <th scope="col">{words.value}</th>
            <th scope="col">{words.rows}</th>
            <th scope="col" data-text>
              {words.newName}
            </th>
          </tr>
        </thead>
        <tbody>
          {levels.slice(0, MOST_LISTED).map((each, at) => (
            <tr key={each.level}>
              <th scope="row">{each.level}</th>
              <td>{formatCount(each.rows)}</td>
              <td data-text>
                <TextField
                  label={words.nameOf(each.level)}
                  labelPlacement="hidden"
                  placeholder={each.level}
                  autoFocus={at === 0 && !isAided}
                  value={names.get(each.level) ?? ''}
                  onChange={(name) => rename([each], name)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {levels.length > MOST_LISTED && <Note>{words.more(MOST_LISTED)}</Note>}
    </>
  );

  return (
    <>
      <Note>{words.hint}</Note>
      {isAided && <SearchField label={words.find} value={search} onChange={setSearch} autoFocus />}
      <div className={styles.levels} data-fixed={isAided || undefined}>
        <Loaded call={found}>{table}</Loaded>
      </div>
      {isAided && (
        <div className={styles.together}>
          <TextField
            label={words.rest(unnamed.length)}
            labelPlacement="beside"
            value={common}
            onChange={setCommon}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || common === '') return event.continuePropagation();
              event.preventDefault();
              nameUnnamed();
            }}
          />
          <Button isDisabled={common.trim() === '' || unnamed.length === 0} onPress={nameUnnamed}>
            {words.fill}
          </Button>
        </div>
      )}
    </>
  );
}
