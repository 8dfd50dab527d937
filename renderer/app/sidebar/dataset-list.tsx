import { Plus, Shapes } from 'lucide-react';
import { navigate, useNavigation } from '#renderer/state/navigation.ts';
import { openDataset, openLatestDataset } from '#renderer/state/open-dataset.ts';
import { useAction } from '#renderer/state/use-action.ts';
import { useCall, type Call } from '#renderer/state/use-call.ts';
import { useOfferUndo } from '#renderer/state/use-undo.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatCount } from '#shared/formatting/numbers.ts';
import type { DatasetSummary } from '#shared/model/dataset.ts';
import { Button } from '../../ui/index.ts';
import { useImport } from '../import/import-host.tsx';
import { SidebarGroup } from './sidebar-group.tsx';
import { SidebarItem } from './sidebar-item.tsx';

function WhatGoes({ datasetId }: { datasetId: number }) {
  const { deleting } = useText().workspace;
  const trees = useCall('trees.list', { datasetId }).data;
  return trees && deleting.dataset(trees.length);
}

export function DatasetList({ datasets }: { datasets: Call<DatasetSummary[]> }) {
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
