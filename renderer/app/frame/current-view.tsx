import type { Dataset } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { TypedMatrix } from '../../features/curves/typed-matrix.tsx';
import { DataView } from '../../features/data/data-view.tsx';
import { EvaluationView } from '../../features/evaluation/evaluation-view.tsx';
import { Welcome } from '../../features/import/welcome.tsx';
import { ReportsView } from '../../features/reports/reports-view.tsx';
import { TargetPicker } from '../../features/settings/target-picker.tsx';
import { CalculatorPage } from '../../features/teaching/calculator-page.tsx';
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
  if (datasetId === null && view === 'evaluation') return <TypedMatrix />;
  if (datasetId === null) return view === 'impurity' ? <CalculatorPage /> : <Welcome />;
  if (view === 'data') return <DataView datasetId={datasetId} />;
  return <TreeViews datasetId={datasetId} />;
}

function TreeViews({ datasetId }: { datasetId: number }) {
  const treeId = useNavigation((place) => place.treeId);
  const datasetCall = useCall('datasets.get', { id: datasetId }, { enabled: treeId === null });
  const treeCall = useCurrentTreeCall();
  if (treeId === null)
    return <Loaded call={datasetCall}>{(dataset) => <WithoutTree dataset={dataset} />}</Loaded>;
  return <Loaded call={treeCall}>{(grown) => <WithTree grown={grown} />}</Loaded>;
}

function WithTree({ grown }: { grown: GrownTree }) {
  const asGrown = useCall('datasets.get', {
    id: grown.datasetId,
    retyped: grown.settings.retyped ?? [],
  });
  return (
    <Loaded call={asGrown}>{(dataset) => <TreeFrame dataset={dataset} grown={grown} />}</Loaded>
  );
}

function WithoutTree({ dataset }: { dataset: Dataset }) {
  const view = useNavigation((place) => place.view);
  const attempt = useGrowthAttempt();
  const isGrowing = attempt !== null && !attempt.error;
  if (view === 'evaluation' && !isGrowing) {
    return <EvaluationView datasetId={dataset.id} grown={null} />;
  }
  if (view === 'impurity' && attempt === null) return <CalculatorPage />;
  return <TargetPicker dataset={dataset} />;
}
