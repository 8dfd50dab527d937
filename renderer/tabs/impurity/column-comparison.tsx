import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import { Card, EmptyState } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { isWeighted } from '#shared/model/recipe.ts';
import { ClassColumns } from './class-columns.tsx';
import { ErrorColumns } from './error-columns.tsx';
import styles from './impurity.module.css';

export function ColumnComparison({ grown, node }: { grown: GrownTree; node: number }) {
  const { impurity: words, terms } = useText();
  const { target, recipe, tree } = grown.model;
  const splits = useCall('splits.rivals', { treeId: grown.id, node }, { revision: grown.revision });
  const isPure = tree.impurity[node] === 0;
  return (
    <Card title={words.columnsTitle}>
      <Loaded call={splits}>
        {({ rivals, unsplittable }) => {
          if (isPure || rivals.length === 0) {
            const reason = terms.stop[isPure ? 'pure' : 'no-split']();
            return (
              <EmptyState title={words.nothingToCompare} description={words.because(reason)} />
            );
          }
          return (
            <>
              {target.labels ? (
                <ClassColumns rivals={rivals} labels={target.labels} recipe={recipe} />
              ) : (
                <ErrorColumns rivals={rivals} isWeighted={isWeighted(recipe)} />
              )}
              {unsplittable.length > 0 && (
                <p className={styles.note}>{words.unsplittable(unsplittable)}</p>
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
