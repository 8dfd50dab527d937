import { ChartSpline } from 'lucide-react';
import { useText } from '#renderer/app/text.ts';
import { useGrowTree } from '#renderer/app/use-grow-tree.ts';
import { Button, EmptyState, Section } from '#renderer/ui/index.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { ThresholdRule } from '#shared/model/threshold.ts';
import { isLabelledForScore } from '#shared/report/choice-entries.ts';
import { changeThreshold } from '../settings/changes.ts';
import { CurvesBoard, PositivePicker } from './curves-board.tsx';
import styles from './curves.module.css';

export function TreeCurves({ grown: { id, model, validation, settings } }: { grown: GrownTree }) {
  const { curves: words, choices } = useText();
  const { regrow } = useGrowTree();
  const { labels } = model.target;
  const choosePositive = (positive: string) =>
    regrow({ positive, ...changeThreshold(settings, model.recipe, undefined) });
  if (!validation?.curves) {
    const reason = labels ? (validation ? 'oneSided' : 'unscored') : 'amounts';
    return (
      <EmptyState icon={ChartSpline} title={words.empty.title} description={words.empty[reason]}>
        {labels && validation && (
          <PositivePicker
            labels={labels}
            value={settings.positive ?? null}
            onChange={choosePositive}
          />
        )}
      </EmptyState>
    );
  }

  const { curves, on } = validation;
  const saved = model.recipe.threshold;
  const isPerFold = saved && on.kind === 'folds' && !('share' in saved.rule);
  const unset = isLabelledForScore(model) ? words.noneForScore : words.none;
  const save = (threshold?: ThresholdRule) =>
    regrow({ positive: curves.positive, ...changeThreshold(settings, model.recipe, threshold) });
  return (
    <CurvesBoard
      key={id}
      evaluation={validation}
      curves={curves}
      saved={saved}
      onPositive={choosePositive}
      note={
        model.recipe.mergesLeaves && (
          <>
            {choices.coarseCurve}{' '}
            <Button variant="link" onPress={() => regrow({ mergeLeaves: false })}>
              {choices.unmerge}
            </Button>
          </>
        )
      }
    >
      {(share, costs) => (
        <Section title={words.saved}>
          <div className={styles.buttons}>
            <Button onPress={() => save({ kind: 'best-f1' })}>{words.bestF1}</Button>
            <Button onPress={() => save({ ...costs, kind: 'lowest-cost' })}>
              {words.lowestCost}
            </Button>
            <Button onPress={() => save({ kind: 'by-eye', share })}>
              {words.useSlider(share)}
            </Button>
            {saved && (
              <Button variant="link" onPress={() => save()}>
                {words.remove}
              </Button>
            )}
          </div>
          <p role="status">
            {saved ? words.rule(curves.positive, saved) : unset}{' '}
            {saved && isWeighted(model.recipe) && words.byWeight} {isPerFold && words.perFold}
          </p>
          <p className={styles.note}>{words.honesty}</p>
        </Section>
      )}
    </CurvesBoard>
  );
}
