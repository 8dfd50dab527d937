import { create } from 'zustand';
import { useText } from '#renderer/ui/text.ts';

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
