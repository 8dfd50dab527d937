import type { ComponentType } from 'react';
import { useNavigation } from '#renderer/app/navigation.ts';
import { RuleChip } from '#renderer/features/settings/rule-chip.tsx';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { ROOT } from '#shared/model/tree.ts';
import { MapView } from '../map/map-view.tsx';
import { LeavesView } from '../leaves/leaves-view.tsx';
import { SearchView } from '../search/search-view.tsx';
import { SplitExplorer } from '../splits/split-explorer.tsx';
import { StepsView } from '../teaching/steps-view.tsx';
import { WhatIfView } from '../what-if/what-if-view.tsx';
import { CanvasPane } from './canvas-pane.tsx';
import { SubViewFrame, Tools } from './sub-view-frame.tsx';
import { useSubView, type SubView } from './sub-view.ts';

export interface SubViewProps {
  grown: GrownTree;
  selected: number;
}

const CONTENTS: Record<SubView, ComponentType<SubViewProps>> = {
  tree: ExploredTree,
  leaves: LeavesView,
  map: ExploredMap,
  whatIf: WhatIfView,
  steps: StepsView,
  search: SearchView,
};

export function TreeView({ grown }: { grown: GrownTree }) {
  const selected = useNavigation(({ node }) => (node < grown.model.tree.size ? node : ROOT));
  const Content = CONTENTS[useSubView().subView];
  return (
    <SubViewFrame>
      <Content grown={grown} selected={selected} />
    </SubViewFrame>
  );
}

function ExploredTree({ grown, selected }: SubViewProps) {
  return (
    <>
      {grown.model.target.labels && (
        <Tools>
          <RuleChip grown={grown} />
        </Tools>
      )}
      <CanvasPane grown={grown} selected={selected} />
      <SplitExplorer key={`${grown.id}:${grown.revision}`} grown={grown} node={selected} />
    </>
  );
}

function ExploredMap({ grown, selected }: SubViewProps) {
  return (
    <>
      <MapView grown={grown} selected={selected} />
      <SplitExplorer key={`${grown.id}:${grown.revision}`} grown={grown} node={selected} />
    </>
  );
}
