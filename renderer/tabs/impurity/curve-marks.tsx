import { ReferenceDot, ReferenceLine } from 'recharts';
import { Table } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatCount, formatPercent, formatScore } from '#shared/formatting/numbers.ts';
import type { CurvePoint } from './curve-points.ts';
import styles from './impurity.module.css';

/** A node's place on the curves. */
export interface Mark extends CurvePoint {
  name: string;
  rows: number;
}

interface MarksProps {
  measure: 'gini' | 'entropy';
  own: Mark;
  branches: Mark[];
}

export function Marks({ measure, own, branches }: MarksProps) {
  const colour = `var(--${measure})`;
  const place = (mark: Mark) => ({ x: mark.share, y: mark[measure] });
  return (
    <>
      {branches.length === 2 && (
        <ReferenceLine
          segment={[place(branches[0]), place(branches[1])]}
          stroke={colour}
          strokeDasharray="3 3"
        />
      )}
      {branches.map((branch, index) => (
        <ReferenceDot
          key={index}
          {...place(branch)}
          r={8}
          fill="var(--surface)"
          stroke={colour}
          label={{ value: index + 1, fill: colour, fontSize: 10, fontWeight: 600 }}
        />
      ))}
      <ReferenceDot {...place(own)} r={5} fill={colour} stroke="var(--surface)" />
    </>
  );
}

export function MarkKey({ branches, hidden }: { branches: Mark[]; hidden: number }) {
  const { impurity: words } = useText();
  return (
    <ul className={styles.key}>
      <li>
        <span className={styles.ownMark} /> {words.thisNode}
      </li>
      {branches.map(({ name }, index) => (
        <li key={index}>
          <span className={styles.branchMark}>{index + 1}</span> {name}
        </li>
      ))}
      {hidden > 0 && <li>{words.smallerBranches(hidden)}</li>}
    </ul>
  );
}

export function MarkTable({ marks, shareTitle }: { marks: Mark[]; shareTitle: string }) {
  const { impurity: words, terms } = useText();
  return (
    <Table
      label={words.curvesTitle}
      headings={[words.node, words.rows, shareTitle, terms.criterion.gini, terms.criterion.entropy]}
    >
      <tbody>
        {marks.map(({ name, rows, share, gini, entropy }, index) => (
          <tr key={index}>
            <th scope="row">{name}</th>
            <td>{formatCount(rows)}</td>
            <td>{formatPercent(share, 1)}</td>
            <td>{formatScore(gini)}</td>
            <td>{formatScore(entropy)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
