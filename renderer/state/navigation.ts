import { create } from 'zustand';
import { ROOT } from '#shared/model/tree.ts';
import type { View } from '#shared/model/window.ts';

export const isReachable = (view: View, datasetId: number | null): boolean =>
  datasetId !== null || view !== 'tree';

export interface ScoredColumns {
  actual: string;
  predicted: string;
  /** For curves. */
  score?: string;
  positive?: string;
}

interface Place {
  /** Null shows the welcome page. */
  datasetId: number | null;
  treeId: number | null;
  view: View;
  node: number;
  reportId: number | null;
  /** Set while Evaluation scores two columns instead of a tree. */
  scoredColumns: ScoredColumns | null;
}

const NO_TREE = { treeId: null, node: ROOT, scoredColumns: null };

export const useNavigation = create<Place>(() => ({
  ...NO_TREE,
  datasetId: null,
  view: 'data',
  reportId: null,
}));

const go = useNavigation.setState;

export const navigate = {
  toView: (view: View) => go({ view }),
  toDataset: (datasetId: number | null, view: View = 'data') => go({ ...NO_TREE, datasetId, view }),
  toTree: (datasetId: number, treeId: number, view?: View) =>
    go((place) => ({ ...NO_TREE, datasetId, treeId, view: view ?? place.view })),
  toNode: (node: number) => go({ node }),
  toReport: (reportId: number | null) => go({ reportId, view: 'reports' }),
  toScoredColumns: (scoredColumns: ScoredColumns | null) =>
    go({ scoredColumns, view: 'evaluation' }),
};

export const SUB_VIEWS = ['tree', 'leaves', 'map', 'whatIf', 'steps', 'search'] as const;
export type SubView = (typeof SUB_VIEWS)[number];

/** Which way of looking at a tree the Tree tab shows. */
export const useSubView = create<{ subView: SubView }>(() => ({ subView: 'tree' }));

export function showSubView(subView: SubView): void {
  useSubView.setState({ subView });
}
