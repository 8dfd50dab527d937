import type { Dataset } from '#shared/model/dataset.ts';
import { DataView } from '../../features/data/data-view.tsx';
import { Welcome } from '../../features/import/welcome.tsx';
import { EvaluationView } from '../../features/evaluation/evaluation-view.tsx';
import { ReportsView } from '../../features/reports/reports-view.tsx';
import { TargetPicker } from '../../features/settings/target-picker.tsx';
import { Loaded } from '../../ui/index.ts';
import { useNavigation } from '../navigation.ts';
import { useCall } from '../use-call.ts';
import { useCurrentTreeCall } from '../use-current-tree.ts';
import { useGrowthAttempt } from '../use-grow-tree.ts';
import { TreeFrame } from './tree-frame.tsx';

export function CurrentView() {
  const view = useNavigation((place) => place.view);
  const datasetId = useNavigation((place) => place.datasetId);
  if (view === 'reports') return <ReportsView />;
  if (datasetId === null) return <Welcome />;
  if (view === 'data') return <DataView datasetId={datasetId} />;
  return <TreeViews datasetId={datasetId} />;
}

function TreeViews({ datasetId }: { datasetId: number }) {
  const treeId = useNavigation((place) => place.treeId);
  const datasetCall = useCall('datasets.get', { id: datasetId });
  const treeCall = useCurrentTreeCall();
  return (
    <Loaded call={datasetCall}>
      {(dataset) =>
        treeId === null ? (
          <WithoutTree dataset={dataset} />
        ) : (
          <Loaded call={treeCall}>
            {(grown) => <TreeFrame dataset={dataset} grown={grown} />}
          </Loaded>
        )
      }
    </Loaded>
  );
}

function WithoutTree({ dataset }: { dataset: Dataset }) {
  const view = useNavigation((place) => place.view);
  const attempt = useGrowthAttempt();
  const isGrowing = attempt !== null && !attempt.error;
  if (view === 'evaluation' && !isGrowing) {
    return <EvaluationView datasetId={dataset.id} grown={null} />;
  }
  return <TargetPicker dataset={dataset} />;
}
