import { ClassBar, Table, useText } from '#renderer/ui/index.ts';
import { formatCount, formatNumber, formatWeight } from '#shared/formatting/numbers.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import type { Tally } from '#shared/model/splits.ts';
import type { Model } from '#shared/model/tree.ts';
import { impurityOf, type Measure } from '#shared/tree/impurity.ts';
import { formatImpurity } from '#shared/wording/workings.ts';
import styles from './arithmetic.module.css';

export interface NamedTally {
  name: string;
  tally: Tally;
}

interface TallyTableProps {
  label: string;
  /** What each row is: a branch, a level. */
  heading: string;
  groups: NamedTally[];
  model: Model;
  measure: Measure;
}

export function TallyTable({ label, heading, groups, model, measure }: TallyTableProps) {
  const text = useText();
  const { target, recipe } = model;
  const { labels } = target;
  const hasWeights = isWeighted(recipe);
  return (
    <Table label={label} className={styles.tallies}>
      <thead>
        <tr>
          <th>{heading}</th>
          <th>{text.splits.rows}</th>
          {hasWeights && <th>{text.splits.weight}</th>}
          <th className={styles.classBar}>
            {labels ? text.splits.classDistribution : text.splits.meanOf(target.name)}
          </th>
          <th>{text.tree.measure[measure]}</th>
        </tr>
      </thead>
      <tbody>
        {groups.map(({ name, tally }, index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td>{formatCount(tally.rows)}</td>
            {hasWeights && <td>{formatWeight(tally.weight)}</td>}
            <td>
              {labels ? (
                <ClassBar classes={tally.classes} labels={labels} isWeighted={hasWeights} />
              ) : (
                formatNumber(tally.mean)
              )}
            </td>
            <td>{formatImpurity(impurityOf(tally, measure), measure)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
