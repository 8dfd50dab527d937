import { create } from 'zustand';
import { useText } from '#renderer/ui/index.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { scoresByRows, TREE_ROWS, type TreeRows } from '#shared/model/report.ts';
import { useNavigation } from './navigation.ts';

type Source = TreeRows | 'columns' | 'typed';

interface Wanted {
  page: string;
  /** Null is the fairest rows that the tree has. */
  source: Source | null;
}

const AT_FIRST: Wanted = { page: 'scores', source: null };

/** It lies outside the view, so that it outlasts a visit to another tab. */
const useWanted = create(() => AT_FIRST);
export const choose = useWanted.setState;

useNavigation.subscribe((place, before) => {
  if (place.datasetId !== before.datasetId) choose(AT_FIRST);
  // Choosing a tree is asking for its scores.
  else if (place.treeId !== before.treeId) {
    choose(({ source }) => ({
      source: source === 'columns' || source === 'typed' ? null : source,
    }));
  }
});

/** What the Evaluation view shows, which is also what Save report saves. */
export function useChoice(grown: GrownTree | null) {
  const wanted = useWanted();
  const hasPair = useNavigation((place) => place.scoredColumns !== null);
  const scores = grown && scoresByRows(grown);
  const offered: Source[] = [...TREE_ROWS.filter((rows) => scores?.[rows]), 'columns', 'typed'];
  const source = hasPair
    ? 'columns'
    : (offered.find((each) => each === wanted.source) ?? offered[0]);
  const rows = source === 'columns' || source === 'typed' ? null : source;
  return { page: wanted.page, offered, source, rows, evaluation: rows && scores?.[rows] };
}

/** What was typed outlasts a visit to another view, and a smaller size. */
export const useTyped = create(() => ({
  size: 2,
  names: new Map<number, string>(),
  counts: new Map<string, number | undefined>(),
}));

export function useTypedMatrix() {
  const words = useText().curves.typed;
  const { size, names, counts } = useTyped();
  const sides = Array.from({ length: size }, (_, side) => side);
  const labels = sides.map((side) => names.get(side)?.trim() || words.className(side + 1));
  const confusion = sides.map((actual) =>
    sides.map((given) => counts.get(`${actual} ${given}`) ?? 0),
  );
  return { labels, confusion, hasRows: confusion.flat().some((count) => count > 0) };
}
