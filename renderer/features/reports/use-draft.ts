import { create } from 'zustand';
import { useNavigation } from '#renderer/app/navigation.ts';
import { useText } from '#renderer/app/text.ts';
import { useCall } from '#renderer/app/use-call.ts';
import { useCurrentTree } from '#renderer/app/use-current-tree.ts';
import type { ReportSource } from '#shared/contract/reports.ts';

export interface Draft {
  source: ReportSource;
  title: string;
  /** Says what is about to be saved. */
  description: string;
}

/** Set while a view shows scores that the navigation does not tell of. */
export const useDraftOnShow = create<Draft | null>(() => null);

/** What a report saved now would be of. Null where nothing has been scored. */
export function useDraft(): Draft | null {
  const words = useText().reports;
  const { datasetId, scoredColumns, view } = useNavigation();
  const grown = useCurrentTree();
  const dataset = useCall('datasets.list', {}).data?.find(({ id }) => id === datasetId);
  const onShow = useDraftOnShow();
  if (onShow) return onShow;
  if (!dataset) return null;

  const treeIsOnShow = view === 'tree' || view === 'impurity';
  if (scoredColumns && !(grown && treeIsOnShow)) {
    return {
      source: { datasetId: dataset.id, ...scoredColumns },
      title: words.defaultTitle(scoredColumns.actual, dataset.name),
      description: words.actions.ofColumns(scoredColumns),
    };
  }
  return (
    grown && {
      source: { treeId: grown.id },
      title: words.defaultTitle(grown.model.target.name, dataset.name),
      description: words.actions.ofTree(grown.name),
    }
  );
}
