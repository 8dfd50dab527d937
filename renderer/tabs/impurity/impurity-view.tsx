import { useNavigation } from '#renderer/state/navigation.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { ROOT } from '#shared/model/tree.ts';
import { Calculator } from './calculator.tsx';
import { ColumnComparison } from './column-comparison.tsx';
import { ColumnImportance } from './column-importance.tsx';
import { DepthChart } from './depth-chart.tsx';
import { ImpurityCurves } from './impurity-curves.tsx';
import styles from './impurity.module.css';
import { NodePicker } from './node-picker.tsx';
import { TreeComparison } from './tree-comparison.tsx';

export function ImpurityView({ grown }: { grown: GrownTree }) {
  const { model } = grown;
  const { labels } = model.target;
  const node = useNavigation((place) => (place.node < model.tree.size ? place.node : ROOT));
  return (
    <div className={styles.page}>
      <NodePicker model={model} node={node} />
      <div className={styles.pair}>
        <ColumnComparison grown={grown} node={node} />
        {labels ? (
          <ImpurityCurves key={model.target.name} model={model} labels={labels} node={node} />
        ) : (
          <DepthChart grown={grown} />
        )}
      </div>
      <ColumnImportance grown={grown} />
      {labels && <TreeComparison grown={grown} />}
      {labels && <DepthChart grown={grown} />}
      <Calculator />
    </div>
  );
}
