import { ArrowLeftRight, Map as MapIcon } from 'lucide-react';
import { useMemo } from 'react';
import { create } from 'zustand';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import { ComboBox, EmptyState, IconButton, useText } from '#renderer/ui/index.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { Model } from '#shared/model/tree.ts';
import { impurityShares } from '#shared/tree/importance.ts';
import { Main } from '../frame/sub-view-frame.tsx';
import { MapChart } from './map-chart.tsx';
import styles from './map.module.css';

interface MapViewProps {
  grown: GrownTree;
  selected: number;
}

/** The axes last chosen, which outlast an edit or a visit to another view. */
const useChosenAxes = create(() => ({ treeId: 0, columns: new Array<string>() }));

export function MapView({ grown, selected }: MapViewProps) {
  const words = useText().map;
  const columns = useMemo(() => byImportance(grown.model), [grown.model]);
  return (
    <Main>
      {columns.length < 2 ? (
        <EmptyState icon={MapIcon} title={words.needsTwo} description={words.needsTwoRemedy} />
      ) : (
        <ChosenMap grown={grown} selected={selected} columns={columns} />
      )}
    </Main>
  );
}

function ChosenMap({ grown, selected, columns }: MapViewProps & { columns: string[] }) {
  const words = useText().map;
  const { id: treeId, revision, model } = grown;
  const chosen = useChosenAxes();
  const isKept = chosen.treeId === treeId && chosen.columns.every((one) => columns.includes(one));
  const [x, y] = isKept ? chosen.columns : columns;
  const choose = (across: string, up: string) =>
    useChosenAxes.setState({ treeId, columns: across === up ? [y, x] : [across, up] });
  const options = useMemo(() => columns.map((value) => ({ value, label: value })), [columns]);
  const call = useCall('insight.map', { treeId, x, y }, { revision });
  const picker = { options, labelPlacement: 'beside' } as const;

  return (
    <div className={styles.view}>
      <div className={styles.pickers}>
        <ComboBox {...picker} label={words.across} value={x} onChange={(one) => choose(one, y)} />
        <IconButton icon={ArrowLeftRight} label={words.swap} onPress={() => choose(y, x)} />
        <ComboBox {...picker} label={words.up} value={y} onChange={(one) => choose(x, one)} />
      </div>
      <Loaded call={call}>
        {(map) =>
          map.placedRows > 0 ? (
            <MapChart model={model} map={map} selected={selected} />
          ) : (
            <EmptyState icon={MapIcon} title={words.noRows} description={words.noRowsRemedy} />
          )
        }
      </Loaded>
    </div>
  );
}

function byImportance(model: Model): string[] {
  const shares = impurityShares(model);
  return [...shares.keys()]
    .toSorted((a, b) => shares[b] - shares[a])
    .map((feature) => model.features[feature].name);
}
