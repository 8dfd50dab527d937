import { Languages, Plus, Shapes } from 'lucide-react';
import { useAppearance } from '#renderer/state/appearance.ts';
import { call } from '#renderer/state/ipc.ts';
import {
  useNavigation,
  navigate,
  openDataset,
  openLatestDataset,
} from '#renderer/state/navigation.ts';
import { useAction } from '#renderer/state/use-action.ts';
import { useCall, type Call } from '#renderer/state/use-call.ts';
import { useImport } from '#renderer/state/use-import.ts';
import { useOfferUndo } from '#renderer/state/use-undo.ts';
import { Button, Popover, SegmentedControl, useText } from '#renderer/ui/index.ts';
import { formatCount } from '#shared/formatting/numbers.ts';
import type { DatasetSummary } from '#shared/model/dataset.ts';
import { LANGUAGE_CHOICES, THEME_CHOICES } from '#shared/model/window.ts';
import { Trash } from '../workspace/trash.tsx';
import { SidebarGroup, SidebarItem } from './sidebar-item.tsx';
import styles from './sidebar.module.css';
import { TreeList } from './tree-list.tsx';

export function Sidebar() {
  const text = useText();
  const datasetId = useNavigation((place) => place.datasetId);
  const datasets = useCall('datasets.list', {});
  const name = useCall('workspace.get', {}).data?.name;
  const selected = datasets.data?.find((dataset) => dataset.id === datasetId);
  return (
    <nav aria-label={text.app.workspace} className={styles.sidebar}>
      <header>
        <h1 className={styles.product}>{text.app.product}</h1>
        <p title={name} className={styles.workspace}>
          {name}
        </p>
      </header>
      <DatasetList datasets={datasets} />
      {selected && <TreeList dataset={selected} />}
      <div className={styles.foot}>
        <Trash />
        <AppearanceSwitch />
      </div>
    </nav>
  );
}

function AppearanceSwitch() {
  const words = useText().shell.appearance;
  const chosen = useAppearance();
  const trigger = (
    <Button variant="link" icon={Languages}>
      {words.title}
    </Button>
  );
  return (
    <div className={styles.appearance}>
      <Popover trigger={trigger} label={words.title} placement="top start">
        <div className={styles.choices}>
          <SegmentedControl
            label={words.language}
            labelPlacement="above"
            value={chosen.language}
            options={LANGUAGE_CHOICES.map((value) => ({ value, label: words.languages[value] }))}
            onChange={(language) => void call('window.choose', { language })}
          />
          <SegmentedControl
            label={words.theme}
            labelPlacement="above"
            value={chosen.theme}
            options={THEME_CHOICES.map((value) => ({ value, label: words.themes[value] }))}
            onChange={(theme) => void call('window.choose', { theme })}
          />
        </div>
      </Popover>
    </div>
  );
}

function WhatGoes({ datasetId }: { datasetId: number }) {
  const { deleting } = useText().workspace;
  const trees = useCall('trees.list', { datasetId }).data;
  return trees && deleting.dataset(trees.length);
}

function DatasetList({ datasets }: { datasets: Call<DatasetSummary[]> }) {
  const { app } = useText();
  const datasetId = useNavigation((place) => place.datasetId);
  const view = useNavigation((place) => place.view);
  const { chooseFile } = useImport();
  const rename = useAction('datasets.rename');
  const remove = useAction('datasets.delete');
  const offerUndo = useOfferUndo();
  const links = (
    <>
      <Button variant="link" icon={Plus} onPress={() => chooseFile()}>
        {app.openFile}
      </Button>
      <Button variant="link" icon={Shapes} onPress={() => navigate.toDataset(null)}>
        {app.samples}
      </Button>
    </>
  );
  return (
    <SidebarGroup title={app.datasets} error={datasets.error} links={links}>
      {datasets.data?.map(({ id, name, rows }) => (
        <SidebarItem
          key={id}
          name={name}
          figure={formatCount(rows)}
          isSelected={id === datasetId}
          deleteWarning={<WhatGoes datasetId={id} />}
          onSelect={() => {
            if (id === datasetId) navigate.toView('data');
            else void openDataset(id, view === 'reports' ? 'data' : view);
          }}
          onRename={(newName) => rename.run({ id, name: newName })}
          onDelete={() =>
            remove.run({ id }, () => {
              offerUndo({ kind: 'dataset', id }, name);
              if (id === datasetId) void openLatestDataset();
            })
          }
        />
      ))}
    </SidebarGroup>
  );
}
