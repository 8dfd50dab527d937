import { ChevronRight } from 'lucide-react';
import { useMemo, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import { useText } from '#renderer/app/text.ts';
import { Button, Section } from '#renderer/ui/index.ts';
import { splitWords } from '#shared/formatting/split-words.ts';
import { formatImpurity } from '#shared/formatting/workings.ts';
import type { Candidate, Rival } from '#shared/model/splits.ts';
import type { Model } from '#shared/model/tree.ts';
import { splitScore } from '#shared/tree/impurity.ts';
import { disagreement, isSameSplit } from '#shared/tree/rankings.ts';
import { BranchTable } from '../splits/branch-table.tsx';
import { CRITERION_COLOURS } from '../splits/criterion-colours.ts';
import explorer from '../splits/explorer.module.css';
import styles from './insight.module.css';

const MEASURES = ['gini', 'entropy'] as const;

interface CriterionChoicesProps {
  model: Model;
  rivals: readonly Rival[];
  /** The node's own split. */
  chosen: Candidate | null;
  onShow: (candidate: Candidate) => void;
  onUse: (candidate: Candidate) => void;
}

/** Nothing, where the two measures agree. */
export function CriterionChoices({ model, rivals, chosen, onShow, onUse }: CriterionChoicesProps) {
  const text = useText();
  const words = text.insight.disagreement;
  const choices = useMemo(() => disagreement(rivals), [rivals]);
  const [shown, setShown] = useState<(typeof MEASURES)[number] | null>(null);
  if (!choices) return null;
  return (
    <Section title={words.title}>
      {MEASURES.map((measure) => {
        const candidate = choices[measure];
        const name = text.terms.criterion[measure];
        return (
          <div key={measure} className={styles.choice}>
            <ToggleButton
              className={styles.show}
              isSelected={shown === measure}
              onChange={(isShown) => {
                setShown(isShown ? measure : null);
                if (isShown) onShow(candidate);
              }}
            >
              <ChevronRight aria-hidden />
              <span>
                <b style={{ color: CRITERION_COLOURS[measure] }}>{name}</b>: {candidate.column}{' '}
                {splitWords(text, candidate)}
              </span>
            </ToggleButton>
            {chosen && isSameSplit(chosen, candidate) ? (
              <span className={explorer.note}>{words.inUse}</span>
            ) : (
              <Button
                variant="link"
                aria-label={words.useChoice(name)}
                onPress={() => onUse(candidate)}
              >
                {words.use}
              </Button>
            )}
          </div>
        );
      })}
      {shown && (
        <>
          <BranchTable candidate={choices[shown]} criterion={shown} model={model} />
          <p className={explorer.note}>
            {MEASURES.map(
              (by) =>
                `${text.splits.score[by]} ${formatImpurity(splitScore(choices[shown].branches, by), by)}`,
            ).join(' · ')}
          </p>
        </>
      )}
    </Section>
  );
}
