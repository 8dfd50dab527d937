import { Loaded } from '#renderer/parts/loaded.tsx';
import { useNavigation } from '#renderer/state/navigation.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { useCurrentTreeCall } from '#renderer/state/use-current-tree.ts';
import { useGrowthAttempt } from '#renderer/state/use-grow-tree.ts';
import { DataView } from '#renderer/tabs/data/data-view.tsx';
import { TypedMatrix } from '#renderer/tabs/evaluation/curves/typed-matrix.tsx';
import { EvaluationView } from '#renderer/tabs/evaluation/evaluation-view.tsx';
import { CalculatorPage } from '#renderer/tabs/impurity/calculator-page.tsx';
import { ReportsView } from '#renderer/tabs/reports/reports-view.tsx';
import type { Dataset } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { Welcome } from '../import/welcome.tsx';
import { TargetPicker } from '../start/target-picker.tsx';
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
