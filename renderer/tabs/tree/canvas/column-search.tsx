import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useMemo } from 'react';
import { ComboBox, IconButton, useText } from '#renderer/ui/index.ts';
import styles from './column-search.module.css';
import { matchBeside } from './traversal.ts';
import type { TreeWindow } from './use-tree-window.ts';

interface ColumnSearchProps {
  splits: ReadonlyMap<string, number[]>;
  column: string | null;
  onChange: (column: string | null) => void;
  view: TreeWindow;
}

/** Goes through the splits on one column, opening the way to each. */
export function ColumnSearch({ splits, column, onChange, view }: ColumnSearchProps) {
  const words = useText().canvas;
  const options = useMemo(
    () =>
      Array.from(splits, ([name, nodes]) => ({
        value: name,
        label: name,
        detail: words.splits(nodes.length),
      })),
    [splits, words],
  );
  const choose = (name: string) => {
    if (name === column) return;
    onChange(name);
    view.visit(splits.get(name)?.[0] ?? view.current.node);
  };
  const matches = column === null ? undefined : splits.get(column);
  return (
    <div role="search" className={styles.search}>
      <ComboBox
        label={words.find}
        labelPlacement="hidden"
        placeholder={words.find}
        options={options}
        value={column}
        isDisabled={splits.size === 0}
        onChange={choose}
      />
      {matches && <Matches matches={matches} view={view} onEnd={() => onChange(null)} />}
    </div>
  );
}

function Matches(props: { matches: number[]; view: TreeWindow; onEnd: () => void }) {
  const { matches, view, onEnd } = props;
  const words = useText().canvas;
  const { node } = view.current;
  const at = matches.indexOf(node);
  const go = (step: 1 | -1) => () => view.visit(matchBeside(matches, node, step));
  return (
    <>
      <IconButton icon={ChevronLeft} label={words.previous} onPress={go(-1)} />
      <IconButton icon={ChevronRight} label={words.next} onPress={go(1)} />
      <output>
        {at === -1 ? words.splits(matches.length) : words.position(at + 1, matches.length)}
      </output>
      <IconButton icon={X} label={words.endSearch} onPress={onEnd} />
    </>
  );
}
