import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import { useText } from '#renderer/ui/text.ts';
import { isEdited, type GrownTree } from '#shared/model/grown-tree.ts';
import { leavesOnPath } from '#shared/model/pruning.ts';
import { choicesOf } from '#shared/model/recipe.ts';
import { growthKey } from '#shared/model/settings.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import { PathChart } from './path-chart.tsx';
import styles from './pruning.module.css';
import { SizeSlider } from './size-slider.tsx';

export function PruningPath({ grown }: { grown: GrownTree }) {
  const { id, settings, model, editing } = grown;
  const { pruning: words, terms, comparison, choices } = useText();
  const { recipe } = model;
  const { threshold, factors } = model.tree.decision;
  const revision = JSON.stringify([
    growthKey({ ...settings, ...choicesOf(recipe) }),
    threshold?.share,
    factors?.byClass,
  ]);
  const call = useCall('trees.pruningPath', { treeId: id }, { revision });
  const leaves = leavesOnPath(
    call.data?.steps ?? [],
    recipe,
    editing?.automaticLeaves ?? leafCount(model.tree),
  );
  return (
    <div className={styles.path}>
      <Loaded call={call}>
        {(path) =>
          path.steps.length === 0 ? (
            <p className={styles.note}>{words.tooFewRows}</p>
          ) : (
            <>
              <PathChart
                path={path}
                model={model}
                leaves={isEdited(grown) ? null : leaves}
                scoreName={terms.scoreName(model.target)}
              />
              <SizeSlider model={model} steps={path.steps} leaves={leaves} />
              <p className={styles.note}>
                {isEdited(grown) && `${comparison.automaticCurve} `}
                {recipe.mergesLeaves && `${choices.beforeMerging} `}
                {words.optimism}
              </p>
            </>
          )
        }
      </Loaded>
    </div>
  );
}
