import { useMemo } from 'react';
import { PruningPath } from '#renderer/parts/pruning/pruning-path.tsx';
import { useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { Notice, NumberField } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { DEFAULT_SEARCHED_LEAVES } from '#shared/model/options.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import { shortfallNote } from '#shared/wording/shortfall.ts';
import { Hint, Panel, type SettingProps } from './panel.tsx';
import { FINE_FORMAT, PruningControls, ReachControls } from './pruning-controls.tsx';
import styles from './settings.module.css';

export function SizeSetting(props: SettingProps) {
  const { grown, settings } = props;
  const { model } = grown;
  const text = useText();
  const { settings: words, terms, choices } = text;
  const shortfall = useMemo(() => shortfallNote(text, model), [text, model]);
  const { regrow } = useGrowTree();
  const { recipe } = model;
  const isSearch = settings.algorithm === 'search';
  return (
    <Panel
      label={words.size}
      summary={terms.leaves(leafCount(model.tree))}
      aside={!isSearch && !recipe.search && <PruningPath grown={grown} />}
    >
      <div className={styles.pair}>
        <NumberField
          label={words.maxDepth}
          placeholder={words.noLimit}
          minValue={0}
          step={1}
          value={settings.maxDepth}
          onChange={(maxDepth) => regrow({ maxDepth })}
        />
        <NumberField
          label={words.maxLeaves}
          placeholder={words.noLimit}
          minValue={1}
          step={1}
          value={settings.maxLeaves}
          onChange={(maxLeaves) => regrow({ maxLeaves })}
        />
        <NumberField
          label={words.minLeaf}
          placeholder={String(recipe.minLeaf)}
          minValue={1}
          step={1}
          value={settings.minLeaf}
          onChange={(minLeaf) => regrow({ minLeaf })}
        />
        <NumberField
          label={words.minSplit}
          placeholder={String(recipe.minSplit)}
          minValue={2}
          step={1}
          value={settings.minSplit}
          onChange={(minSplit) => regrow({ minSplit })}
        />
      </div>
      {shortfall && <Notice tone="info">{shortfall}</Notice>}
      {isSearch ? (
        <>
          <Hint>{choices.searchLimits(DEFAULT_SEARCHED_LEAVES)}</Hint>
          <ReachControls {...props} />
        </>
      ) : (
        <>
          <NumberField
            label={words.minGain}
            placeholder="0"
            minValue={0}
            formatOptions={FINE_FORMAT}
            value={settings.minGain}
            onChange={(minGain) => regrow({ minGain })}
          />
          <Hint>{words.limitsHint}</Hint>
          <PruningControls {...props} />
        </>
      )}
    </Panel>
  );
}
