import { useMemo, useState } from 'react';
import { useFilter } from 'react-aria-components';
import { columnOptions } from '#renderer/parts/column-options.ts';
import { useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { Button, CheckList, TextField, type Option } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { LevelControls } from './level-controls.tsx';
import { Hint, Panel, type SettingProps } from './panel.tsx';
import styles from './settings.module.css';

export function ColumnsSetting(props: SettingProps) {
  const {
    dataset: { columns },
    grown,
    settings,
  } = props;
  const { target, weight } = settings;
  const text = useText();
  const options = useMemo(
    () => columnOptions(text, columns).filter(({ value }) => value !== target && value !== weight),
    [text, columns, target, weight],
  );
  const used = settings.features ?? grown.model.features.map((feature) => feature.name);
  return (
    <Panel
      label={text.settings.from}
      summary={text.settings.columnsUsed(used.length, options.length)}
      aside={
        columns.some(({ name, type }) => type === 'category' && name !== target) && (
          <LevelControls {...props} used={used} />
        )
      }
    >
      <ColumnChecks options={options} used={used} />
    </Panel>
  );
}

function ColumnChecks({ options, used }: { options: Option[]; used: string[] }) {
  const { settings: words } = useText();
  const { regrow } = useGrowTree();
  const filter = useFilter({ sensitivity: 'base' });
  const [search, setSearch] = useState('');
  // No tree can grow from no columns, but clearing the list is the quick way to pick a few.
  const [isCleared, setCleared] = useState(false);
  const choose = (features: string[] | undefined) => {
    setCleared(features?.length === 0);
    if (features?.length !== 0) regrow({ features, ignore: undefined });
  };
  const names = options.map((option) => option.value);
  return (
    <>
      <TextField
        label={words.findColumn}
        labelPlacement="hidden"
        placeholder={words.findColumn}
        inputMode="search"
        value={search}
        onChange={setSearch}
        autoFocus
      />
      <div className={styles.checks}>
        <CheckList
          label={words.columns}
          options={options.filter((option) => filter.contains(option.label, search))}
          checked={isCleared ? [] : used}
          onChange={(checked) => choose(names.filter((name) => checked.has(name)))}
        />
      </div>
      <div className={styles.links}>
        <Button variant="link" onPress={() => choose(names)}>
          {words.allColumns}
        </Button>
        <Button variant="link" onPress={() => choose([])}>
          {words.noColumns}
        </Button>
        <Button variant="link" onPress={() => choose(undefined)}>
          {words.automatic}
        </Button>
      </div>
      <Hint>{isCleared ? words.pickAColumn : words.automaticColumns}</Hint>
    </>
  );
}
