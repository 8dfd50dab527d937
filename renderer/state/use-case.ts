import { create } from 'zustand';
import { navigate, showSubView } from './navigation.ts';

interface Case {
  datasetId: number | null;
  /** The row that the values start from. */
  row?: number;
  /** By column, what was typed over the row's value. Blank is missing. */
  typed: ReadonlyMap<string, string>;
}

const NO_CASE: Case = { datasetId: null, typed: new Map() };

/** Outlives the view and the tree, so that one case can be put to several trees. */
const useStoredCase = create<Case>(() => NO_CASE);

export function useCase(datasetId: number) {
  const { row, typed } = useStoredCase((stored) =>
    stored.datasetId === datasetId ? stored : NO_CASE,
  );
  const setTyped = (next: Case['typed']) => useStoredCase.setState({ datasetId, row, typed: next });
  return { row, typed, setTyped };
}

export function showPathOfRow(datasetId: number, row: number): void {
  useStoredCase.setState({ datasetId, row, typed: new Map() });
  showSubView('whatIf');
  navigate.toView('tree');
}
