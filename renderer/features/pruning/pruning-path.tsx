import type { GrownTree } from '#shared/model/grown-tree.ts';
import { growthKey } from '#shared/model/settings.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import { useText } from '../../app/text.ts';
import { useCall } from '../../app/use-call.ts';
import { Loaded } from '../../ui/index.ts';
import { PathChart } from './path-chart.tsx';
import styles from './pruning.module.css';
import { SizeSlider } from './size-slider.tsx';

export function PruningPath({ grown: { id, settings, model } }: { grown: GrownTree }) {
  const { pruning: words, terms } = useText();
  const call = useCall('trees.pruningPath', { treeId: id }, { revision: growthKey(settings) });
  const leaves = leafCount(model.tree);
  return (
    <div className={styles.path}>
      <Loaded call={call}>
        {(path) =>
          path.steps.length === 0 ? (
            <p className={styles.note}>{words.tooFewRows}</p>
          ) : (
            <>
              <PathChart path={path} leaves={leaves} scoreName={terms.scoreName(model.target)} />
              <SizeSlider steps={path.steps} leaves={leaves} />
              <p className={styles.note}>{words.optimism}</p>
            </>
          )
        }
      </Loaded>
    </div>
  );
}
