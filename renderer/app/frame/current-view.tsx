import { Loaded } from '#renderer/parts/loaded.tsx';
import { SettingsBar } from '#renderer/parts/settings/settings-bar.tsx';
import { useGrowthAttempt, isAboutEdits, cancelGrowth, grow } from '#renderer/state/growth.ts';
import { useNavigation, useCurrentTreeCall } from '#renderer/state/navigation.ts';
import { settingsOn } from '#renderer/state/settings-changes.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { DataView } from '#renderer/tabs/data/data-view.tsx';
import { TypedMatrix } from '#renderer/tabs/evaluation/curves/typed-matrix.tsx';
import { EvaluationView } from '#renderer/tabs/evaluation/evaluation-view.tsx';
import { CalculatorPage } from '#renderer/tabs/impurity/calculator.tsx';
import { ImpurityView } from '#renderer/tabs/impurity/impurity-view.tsx';
import { ReportsView } from '#renderer/tabs/reports/reports-view.tsx';
import { ReplaceEditsDialog } from '#renderer/tabs/tree/editing/replace-edits-dialog.tsx';
import { TreeView } from '#renderer/tabs/tree/tree-view.tsx';
import { Button, classNames, Notice, useText, wordError } from '#renderer/ui/index.ts';
import { type Dataset, preparationOf } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { TargetPicker } from '../start/target-picker.tsx';
import { Welcome } from '../start/welcome.tsx';
import { Footer } from './footer.tsx';
import styles from './workbench.module.css';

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
    preparation: preparationOf(grown.settings),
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

/** A view of one tree, between its settings and its score. */
function TreeFrame({ dataset, grown }: { dataset: Dataset; grown: GrownTree }) {
  const view = useNavigation((place) => place.view);
  const scoredColumns = useNavigation((place) => place.scoredColumns);
  const attempt = useGrowthAttempt();
  const isAboutTree = view !== 'evaluation' || scoredColumns === null;
  const isStale = isAboutTree && attempt !== null;
  return (
    <>
      {isAboutTree && (
        <SettingsBar dataset={dataset} grown={grown} settings={(attempt ?? grown).settings} />
      )}
      {isAboutTree && !isStale && <NewerSteps grown={grown} />}
      {isStale &&
        attempt.error !== null &&
        (isAboutEdits(attempt) ? (
          <ReplaceEditsDialog grown={grown} attempt={attempt} />
        ) : (
          <GrowthProblem error={attempt.error} />
        ))}
      <div
        aria-busy={isStale && !attempt.error}
        className={classNames(styles.column, isStale && styles.stale)}
      >
        {view === 'tree' && <TreeView grown={grown} />}
        {view === 'impurity' && <ImpurityView grown={grown} />}
        {view === 'evaluation' && <EvaluationView datasetId={dataset.id} grown={grown} />}
      </div>
      {isAboutTree && <Footer grown={grown} />}
    </>
  );
}

/** A tree keeps its steps, so a column that was made since needs a new tree. */
function NewerSteps({ grown }: { grown: GrownTree }) {
  const { preparing: words } = useText();
  const dataset = useCall('datasets.get', { id: grown.datasetId }).data;
  const settings = dataset && settingsOn(dataset, grown.settings);
  if (!settings || JSON.stringify(settings.steps) === JSON.stringify(grown.settings.steps ?? []))
    return null;
  return (
    <p role="note" className={styles.newer}>
      {words.outdated}
      <Button variant="link" onPress={() => grow(grown.datasetId, settings)}>
        {words.growAnew}
      </Button>
    </p>
  );
}

function GrowthProblem({ error }: { error: unknown }) {
  const text = useText();
  const undo = (
    <Button variant="link" onPress={cancelGrowth}>
      {text.settings.undoChange}
    </Button>
  );
  return (
    <div className={styles.problem}>
      <Notice tone="error" action={undo}>
        {wordError(text, error)} {text.settings.treeUnchanged}
      </Notice>
    </div>
  );
}
