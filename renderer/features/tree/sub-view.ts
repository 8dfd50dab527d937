import { create } from 'zustand';

export const SUB_VIEWS = ['tree', 'leaves', 'map', 'whatIf', 'steps', 'search'] as const;
export type SubView = (typeof SUB_VIEWS)[number];

/** Which way of looking at a tree the Tree tab shows. */
export const useSubView = create<{ subView: SubView }>(() => ({ subView: 'tree' }));

export function showSubView(subView: SubView): void {
  useSubView.setState({ subView });
}
