import { useId, useState } from 'react';
import { changePruning } from '#renderer/state/settings-changes.ts';
import { useGrowthAttempt, useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { useText } from '#renderer/ui/text.ts';
import { nearestStep, type PathStep } from '#shared/model/pruning.ts';
import type { Model } from '#shared/model/tree.ts';
import styles from './pruning.module.css';

interface SizeSliderProps {
  steps: readonly PathStep[];
  leaves: number;
  model: Model;
}

export function SizeSlider({ steps, leaves, model }: SizeSliderProps) {
  const { pruning: words, terms } = useText();
  const { regrowSoon } = useGrowTree();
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
