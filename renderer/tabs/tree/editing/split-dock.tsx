import { useEffect, useState } from 'react';
import { useEditing } from '#renderer/state/use-editing.ts';
import { Button } from '#renderer/ui/index.ts';
import { useText, wordError } from '#renderer/ui/text.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import type { Candidate } from '#shared/model/splits.ts';
import { splitScore } from '#shared/tree/impurity.ts';
import { choiceFor, isSameChoice, withoutEmptyBranches } from './choices.ts';
import styles from './dock.module.css';
import { LevelMover } from './level-mover.tsx';
import { NodeActions } from './node-actions.tsx';
import { BranchMix, PreviewFigures } from './preview-figures.tsx';
import { ThresholdField } from './threshold-field.tsx';
import { adjust, forgetAdjustment, onAdjustment, useAdjustment } from './trial.ts';
import { askAhead, usePreview } from './use-preview.ts';

interface SplitDockProps {
  grown: GrownTree;
  node: number;
  candidate: Candidate;
  /** The candidate is the split that the tree makes. */
  isInTree: boolean;
}

/** The split being tried, what it would give, and what can be done at the node. */
export function SplitDock({ grown, node, candidate, isInTree }: SplitDockProps) {
  const text = useText();
  const words = text.editor;
  const { edit } = useEditing(grown);
  const [isMistyped, setIsMistyped] = useState(false);
  useEffect(() => forgetAdjustment, []);
  useEffect(
    () =>
      onAdjustment(candidate, (change) =>
        askAhead(grown, node, withoutEmptyBranches({ ...choiceFor(candidate), ...change })),
      ),
    [grown, node, candidate],
  );

  const start = choiceFor(candidate);
  const choice = { ...start, ...useAdjustment(candidate) };
  const split = withoutEmptyBranches(choice);
  const isAdjusted = !isSameChoice(choice, start);
  const isNew = isAdjusted || !isInTree;
  const { preview, error, isBehind } = usePreview(grown, node, isNew ? split : null);
  const { type } = candidate.branches[0].condition;
  const problem =
    (isMistyped && words.mistyped[type === 'date' ? 'date' : 'number']) ||
    (error && wordError(text, error)) ||
    ((!split || (!isBehind && preview?.score === null && preview.gain === 0)) && words.oneWay);
  const canUse = isNew && !problem;
  const use = () => {
    if (canUse && split) edit(node, { kind: 'split', split });
  };

  return (
    <>
      <div role="group" aria-label={words.preview} aria-busy={isBehind} className={styles.preview}>
        <div className={styles.test}>
          <b title={candidate.column}>{candidate.column}</b>
          {typeof choice.test === 'number' && (
            <ThresholdField
              type={type}
              value={choice.test}
              onChange={(test) => adjust(candidate, { test })}
              onMistyped={setIsMistyped}
              onSubmit={use}
            />
          )}
          {Array.isArray(choice.test) && (
            <LevelMover
              grown={grown}
              node={node}
              groups={choice.test}
              choice={choice}
              onChange={(moved) => adjust(candidate, moved)}
            />
          )}
          <PreviewFigures
            grown={grown}
            gain={preview?.gain ?? splitScore(candidate.branches, grown.model.recipe.criterion)}
            score={isNew ? (problem ? null : (preview?.score ?? null)) : undefined}
          />
        </div>
        {problem || !split ? (
          <p role="alert" className={styles.problem}>
            {problem}
          </p>
        ) : (
          <BranchMix
            model={grown.model}
            split={split}
            type={type}
            tallies={preview?.branches ?? candidate.branches.map(({ tally }) => tally)}
          />
        )}
      </div>
      <NodeActions grown={grown} node={node}>
        <Button variant="primary" isDisabled={!canUse} onPress={use}>
          {words.useSplit}
        </Button>
      </NodeActions>
    </>
  );
}
