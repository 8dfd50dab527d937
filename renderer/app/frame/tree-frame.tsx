import { SettingsBar } from '#renderer/parts/settings/settings-bar.tsx';
import { useNavigation } from '#renderer/state/navigation.ts';
import { isAboutEdits, useGrowthAttempt, useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { EvaluationView } from '#renderer/tabs/evaluation/evaluation-view.tsx';
import { ImpurityView } from '#renderer/tabs/impurity/impurity-view.tsx';
import { ReplaceEditsDialog } from '#renderer/tabs/tree/editing/replace-edits-dialog.tsx';
import { TreeView } from '#renderer/tabs/tree/tree-view.tsx';
import { useText, wordError } from '#renderer/ui/text.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { Button, classNames, Notice } from '../../ui/index.ts';
import { Footer } from './footer.tsx';
import styles from './workbench.module.css';

/** A view of one tree, between its settings and its score. */
export function TreeFrame({ dataset, grown }: { dataset: Dataset; grown: GrownTree }) {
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

function GrowthProblem({ error }: { error: unknown }) {
  const text = useText();
  const { cancel } = useGrowTree();
  const undo = (
    <Button variant="link" onPress={cancel}>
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
