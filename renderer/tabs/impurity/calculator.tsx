import { create } from 'zustand';
import { WorkedGain } from '#renderer/parts/arithmetic/worked-gain.tsx';
import { readTypedNumber } from '#renderer/parts/typed-values.ts';
import { navigate } from '#renderer/state/navigation.ts';
import {
  Card,
  Notice,
  NumberField,
  Table,
  TextField,
  Button,
  useText,
} from '#renderer/ui/index.ts';
import { formatWeight, UNDEFINED_MARK } from '#shared/formatting/numbers.ts';
import { sum } from '#shared/tree/impurity.ts';
import styles from './calculator.module.css';
import impurity from './impurity.module.css';

const MOST_CLASSES = 8;
const MOST_BRANCHES = 8;
const LARGEST_COUNT = 1e12;

/** Cells are by branch, then class. It opens on the textbook's split of play-tennis by outlook. */
const useCounts = create(() => ({
  branchCount: 3,
  classCount: 2,
  cells: Array.from(
    { length: MOST_BRANCHES },
    (_, at) =>
      [
        ['2', '3'],
        ['4', '0'],
        ['3', '2'],
      ].at(at) ?? [],
  ),
}));

export function Calculator() {
  const text = useText();
  const words = text.teaching;
  const { branchCount, classCount, cells } = useCounts();
  const labels = Array.from({ length: classCount }, (_, label) => words.className(label));
  const branches = cells.slice(0, branchCount).map((typed, at) => {
    const classes = labels.map((_, label) => readCount(typed[label]));
    const rows = sum(classes);
    return {
      name: words.branchName(at),
      tally: { rows, weight: rows, classes, mean: 0, variance: 0 },
    };
  });
  const isUnread = branches.some(({ tally }) => Number.isNaN(tally.rows));
  const filled = branches.filter(({ tally }) => tally.rows > 0);
  const type = (branch: number, label: number, typed: string) =>
    useCounts.setState({
      cells: cells.with(branch, Object.assign([...cells[branch]], { [label]: typed })),
    });
  const sizes = (
    <div className={styles.sizes}>
      <NumberField
        label={words.classes}
        labelPlacement="beside"
        minValue={2}
        maxValue={MOST_CLASSES}
        step={1}
        value={classCount}
        onChange={(count = classCount) => useCounts.setState({ classCount: count })}
      />
      <NumberField
        label={words.branches}
        labelPlacement="beside"
        minValue={1}
        maxValue={MOST_BRANCHES}
        step={1}
        value={branchCount}
        onChange={(count = branchCount) => useCounts.setState({ branchCount: count })}
      />
    </div>
  );
  return (
    <Card title={words.calculator} description={words.calculatorHint} actions={sizes}>
      <Table
        label={words.counts}
        headings={[text.splits.branch, ...labels, words.total]}
        className={styles.counts}
      >
        <tbody>
          {branches.map(({ name, tally }, branch) => (
            <tr key={branch}>
              <th scope="row">{name}</th>
              {labels.map((className, label) => (
                <td key={label}>
                  <TextField
                    label={words.cell(name, className)}
                    labelPlacement="hidden"
                    inputMode="decimal"
                    placeholder="0"
                    isInvalid={Number.isNaN(tally.classes[label])}
                    value={cells[branch][label] ?? ''}
                    onChange={(typed) => type(branch, label, typed)}
                  />
                </td>
              ))}
              <td>{Number.isNaN(tally.rows) ? UNDEFINED_MARK : formatWeight(tally.rows)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {isUnread && <Notice tone="error">{words.badCount}</Notice>}
      {!isUnread && filled.length === 0 && <Notice tone="info">{words.noCounts}</Notice>}
      {!isUnread && filled.length > 0 && (
        <div className={styles.measures}>
          <WorkedGain branches={filled} criterion="gini" />
          <WorkedGain branches={filled} criterion="gain-ratio" />
        </div>
      )}
    </Card>
  );
}

function readCount(typed = ''): number {
  const count = typed.trim() === '' ? 0 : readTypedNumber(typed);
  return count >= 0 && count <= LARGEST_COUNT ? count : NaN;
}

/** The Impurity tab while there is no tree. */
export function CalculatorPage() {
  const { teaching: words } = useText();
  const grow = (
    <Button variant="link" onPress={() => navigate.toView('tree')}>
      {words.growTree}
    </Button>
  );
  return (
    <div className={impurity.page}>
      <Notice tone="info" action={grow}>
        {words.withTree}
      </Notice>
      <Calculator />
    </div>
  );
}
