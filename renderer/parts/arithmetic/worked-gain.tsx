import { useText } from '#renderer/ui/index.ts';
import { entropyTerms } from '#shared/criteria/entropy.ts';
import { isRatio } from '#shared/criteria/index.ts';
import { formatFraction } from '#shared/formatting/numbers.ts';
import type { Criterion } from '#shared/model/options.ts';
import type { Tally } from '#shared/model/splits.ts';
import { impurityOf, measureOf, mergeTallies, splitFigures } from '#shared/tree/impurity.ts';
import {
  formatTerm,
  impurityTerms,
  signOfDifference,
  signOfRatio,
} from '#shared/wording/workings.ts';
import styles from './arithmetic.module.css';
import { Equation } from './arithmetic.tsx';
import type { NamedTally } from './tally-table.tsx';

const MOST_BRANCHES = 12;

/** Every line of a split's gain, in the order in which it is worked out by hand. */
export function WorkedGain({
  branches,
  criterion,
  describe,
}: {
  branches: NamedTally[];
  criterion: Criterion;
  /** What a set of rows holds, where the counts are not in view already. */
  describe?: (tally: Tally) => string;
}) {
  const text = useText();
  const words = text.splits.arithmetic;
  const measure = measureOf(criterion);
  const name = text.tree.measure[measure];
  const show = (value: number) => formatTerm(value, measure);
  const all = mergeTallies(branches.map(({ tally }) => tally));
  const { before, impurity, gain, splitEntropy, gainRatio } = splitFigures(branches, measure);
  const isSplit = branches.length > 1;
  const groups = isSplit
    ? [{ name: words.beforeSplit, tally: all }, ...branches.slice(0, MOST_BRANCHES)]
    : branches;
  const weighted = branches.map(
    ({ tally }, at) =>
      `${at > 0 ? '+ ' : ''}${formatFraction(tally.weight, all.weight)} × ${show(impurityOf(tally, measure))}`,
  );
  return (
    <div className={styles.arithmetic}>
      {groups.map(({ name: caption, tally }, at) => (
        <div key={at}>
          <p className={styles.caption}>{describe ? `${caption}: ${describe(tally)}` : caption}</p>
          <Equation
            name={name}
            terms={impurityTerms(tally, measure)}
            result={show(impurityOf(tally, measure))}
          />
        </div>
      ))}
      {branches.length > MOST_BRANCHES && (
        <p className={styles.caption}>{text.tree.moreBranches(branches.length - MOST_BRANCHES)}</p>
      )}
      {isSplit && (
        <div className={styles.detail}>
          <Equation name={words.after(name)} terms={weighted} result={show(impurity)} />
          <Equation
            name={text.splits.score[measure]}
            terms={[show(before), `− ${show(impurity)}`]}
            sign={signOfDifference(before, impurity, measure)}
            result={show(gain)}
          />
          {isRatio(criterion) && (
            <>
              <Equation
                name={words.splitEntropy}
                terms={entropyTerms(branches.map(({ tally }) => tally.weight))}
                result={show(splitEntropy)}
              />
              <Equation
                name={text.splits.score[criterion]}
                terms={[`${show(gain)} ÷ ${show(splitEntropy)}`]}
                sign={signOfRatio(gain, splitEntropy)}
                result={show(gainRatio)}
              />
            </>
          )}
        </div>
      )}
    </div>
  );
}
