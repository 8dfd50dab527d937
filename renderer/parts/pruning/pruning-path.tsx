import { useId, useState } from 'react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { useGrowthAttempt, regrowSoon } from '#renderer/state/growth.ts';
import { changePruning } from '#renderer/state/settings-changes.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { Note, useText } from '#renderer/ui/index.ts';
import { isEdited, type GrownTree } from '#shared/model/grown-tree.ts';
import { leavesOnPath, nearestStep, type PathStep } from '#shared/model/pruning.ts';
import { choicesOf } from '#shared/model/recipe.ts';
import { growthKey } from '#shared/model/settings.ts';
import type { Model } from '#shared/model/tree.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import { PathChart } from './path-chart.tsx';
import styles from './pruning.module.css';

export function PruningPath({ grown }: { grown: GrownTree }) {
  const { id, settings, model, editing } = grown;
  const { pruning: words, terms, comparison, choices } = useText();
  const { recipe } = model;
  const { threshold, factors } = model.tree.decision;
  const revision = JSON.stringify([
    growthKey({ ...settings, ...choicesOf(recipe) }),
    threshold?.share,
    factors?.byClass,
  ]);
  const call = useCall('trees.pruningPath', { treeId: id }, { revision });
  const leaves = leavesOnPath(
    call.data?.steps ?? [],
    recipe,
    editing?.automaticLeaves ?? leafCount(model.tree),
  );
  return (
    <div className={styles.path}>
      <Loaded call={call}>
        {(path) =>
          path.steps.length === 0 ? (
            <Note>{words.tooFewRows}</Note>
          ) : (
            <>
              <PathChart
                path={path}
                model={model}
                leaves={isEdited(grown) ? null : leaves}
                scoreName={terms.scoreName(model.target)}
              />
              <SizeSlider model={model} steps={path.steps} leaves={leaves} />
              <Note>
                {isEdited(grown) && `${comparison.automaticCurve} `}
                {recipe.mergesLeaves && `${choices.beforeMerging} `}
                {words.optimism}
              </Note>
            </>
          )
        }
      </Loaded>
    </div>
  );
}

interface SizeSliderProps {
  steps: readonly PathStep[];
  leaves: number;
  model: Model;
}

function SizeSlider({ steps, leaves, model }: SizeSliderProps) {
  const { pruning: words, terms } = useText();
  const id = useId();
  const [wanted, setWanted] = useState<number | null>(null);
  const attempt = useGrowthAttempt();
  if (wanted !== null && !attempt) setWanted(null);
  const size = terms.leaves(wanted === null ? leaves : steps[wanted].leaves);
  const move = (position: number) => {
    regrowSoon(changePruning(model, steps[position].alpha));
    setWanted(position);
  };
  return (
    <div className={styles.slider}>
      <label htmlFor={id}>{words.slider}</label>
      <input
        id={id}
        type="range"
        max={steps.length - 1}
        disabled={steps.length < 2}
        value={wanted ?? nearestStep(steps, leaves)}
        aria-valuetext={size}
        onChange={({ target }) => move(target.valueAsNumber)}
      />
      <span aria-hidden>{size}</span>
    </div>
  );
}
