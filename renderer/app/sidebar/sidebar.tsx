import { useNavigation } from '#renderer/state/navigation.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { useText } from '#renderer/ui/text.ts';
import { Trash } from '../workspace/trash.tsx';
import { AppearanceSwitch } from './appearance-switch.tsx';
import { DatasetList } from './dataset-list.tsx';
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
