import { create } from 'zustand';
import type { Sort } from '#shared/model/rows.ts';
import type { Filter } from '#shared/model/steps.ts';

interface Choices {
  where: Filter[];
  sort?: Sort;
  /** The column to profile against. Unset: the selected tree's target. Null: none. */
  against?: string | null;
}

const UNTOUCHED: Choices = { where: [] };
const useChoices = create<Partial<Record<number, Choices>>>(() => ({}));

/** How the Data view shows a dataset. It lasts as long as the window. */
export function useDataChoices(datasetId: number): Choices {
  return useChoices((all) => all[datasetId] ?? UNTOUCHED);
}

export function changeChoices(datasetId: number, changes: Partial<Choices>): void {
  useChoices.setState((all) => ({ [datasetId]: { ...UNTOUCHED, ...all[datasetId], ...changes } }));
}

/** A filter means something only for the type that its column had. */
export function dropFiltersOn(datasetId: number, name: string): void {
  const { where } = useChoices.getState()[datasetId] ?? UNTOUCHED;
  changeChoices(datasetId, { where: where.filter(({ column }) => column !== name) });
}
