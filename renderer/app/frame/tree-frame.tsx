import type { Dataset } from '#shared/model/dataset.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { EvaluationView } from '../../features/evaluation/evaluation-view.tsx';
import { ImpurityView } from '../../features/impurity/impurity-view.tsx';
import { SettingsBar } from '../../features/settings/settings-bar.tsx';
import { ReplaceEditsDialog } from '../../features/shaping/replace-edits-dialog.tsx';
import { TreeView } from '../../features/tree/tree-view.tsx';
import { Button, classNames, Notice } from '../../ui/index.ts';
import { useNavigation } from '../navigation.ts';
import { useText, wordError } from '../text.ts';
import { isAboutEdits, useGrowthAttempt, useGrowTree } from '../use-grow-tree.ts';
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
