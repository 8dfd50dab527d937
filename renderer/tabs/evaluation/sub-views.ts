import type { ComponentType } from 'react';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { ComparisonView } from './comparison/comparison-view.tsx';
import { TreeCurves } from './curves/tree-curves.tsx';
import { PredictPage, TestFilePage } from './predicting/tree-pages.tsx';

export interface SubViewProps {
  datasetId: number;
  grown: GrownTree;
}

/** A page of the Evaluation view that is about the selected tree, and chooses its own rows. */
export interface SubView {
  key: string;
  label: (text: Messages) => string;
  Page: ComponentType<SubViewProps>;
}

export const SUB_VIEWS: SubView[] = [
  { key: 'curves', label: (text) => text.curves.page, Page: TreeCurves },
  { key: 'compare', label: (text) => text.comparison.tab, Page: ComparisonView },
  { key: 'test-file', label: (text) => text.predicting.pages.score, Page: TestFilePage },
  { key: 'predict', label: (text) => text.predicting.pages.predict, Page: PredictPage },
];
