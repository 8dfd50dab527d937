import { Grid2x2 } from 'lucide-react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import { useTyped, useTypedMatrix } from '#renderer/state/use-evaluation-choice.ts';
import { EmptyState, NumberField, TextField, useText } from '#renderer/ui/index.ts';
import { LARGEST_TYPED_COUNT, MOST_TYPED_CLASSES } from '#shared/contract/trees.ts';
import { Scoreboard } from '../scores/scoreboard.tsx';
import styles from './curves.module.css';

export function TypedMatrix() {
  const { typed: words, corner } = useText().curves;
  const { size, names, counts } = useTyped();
  const { labels, confusion, hasRows } = useTypedMatrix();
  const sides = [...labels.keys()];
  const scored = useCall('scores.matrix', { labels, confusion }, { enabled: hasRows });

  const cell = (actual: number, given: number) => (
    <td key={given}>
      <NumberField
        label={words.cell(labels[actual], labels[given])}
        labelPlacement="hidden"
        placeholder="0"
        minValue={0}
        maxValue={LARGEST_TYPED_COUNT}
        step={1}
        value={counts.get(`${actual} ${given}`)}
        onChange={(count) =>
          useTyped.setState({ counts: new Map(counts).set(`${actual} ${given}`, count) })
        }
      />
    </td>
  );

  return (
    <div className={styles.typed}>
      <div className={styles.editor}>
        <NumberField
          label={words.classes}
          minValue={2}
          maxValue={MOST_TYPED_CLASSES}
          step={1}
          value={size}
          onChange={(next = 2) => useTyped.setState({ size: next })}
        />
        <table aria-label={words.source}>
          <thead>
            <tr>
              {[corner, ...labels].map((label, column) => (
                <th key={column} scope="col">
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sides.map((actual) => (
              <tr key={actual}>
                <th scope="row">
                  <TextField
                    label={words.nameOf(actual + 1)}
                    labelPlacement="hidden"
                    placeholder={words.className(actual + 1)}
                    value={names.get(actual) ?? ''}
                    onChange={(name) =>
                      useTyped.setState({ names: new Map(names).set(actual, name) })
                    }
                  />
                </th>
                {sides.map((given) => cell(actual, given))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {hasRows ? (
        <Loaded call={scored}>
          {(result) => <Scoreboard target={words.source} {...result} />}
        </Loaded>
      ) : (
        <EmptyState icon={Grid2x2} title={words.title} description={words.invitation} />
      )}
    </div>
  );
}
