import { formatNumber } from '#shared/formatting/numbers.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import { useText } from '../../app/text.ts';
import { useGrowTree } from '../../app/use-grow-tree.ts';
import { NumberField, optionsOf, SegmentedControl } from '../../ui/index.ts';
import { PruningPath } from '../pruning/pruning-path.tsx';
import { Hint, Panel, type SettingProps } from './panel.tsx';
import styles from './settings.module.css';

const PRUNINGS = ['auto', 'none', 'alpha'] as const;
const FINE_FORMAT = { maximumSignificantDigits: 6 };

export function SizeSetting({ grown, settings }: SettingProps) {
  const { model } = grown;
  const { settings: words, terms } = useText();
  const { regrow } = useGrowTree();
  const { recipe } = model;
  const { prune = 'auto' } = settings;
  return (
    <Panel
      label={words.size}
      summary={terms.leaves(leafCount(model.tree))}
      aside={<PruningPath grown={grown} />}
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
      <NumberField
        label={words.minGain}
        placeholder="0"
        minValue={0}
        formatOptions={FINE_FORMAT}
        value={settings.minGain}
        onChange={(minGain) => regrow({ minGain })}
      />
      <Hint>{words.limitsHint}</Hint>
      <SegmentedControl
        label={words.pruning}
        labelPlacement="above"
        options={optionsOf(PRUNINGS, words.prunings)}
        value={typeof prune === 'number' ? 'alpha' : prune}
        onChange={(next) => regrow({ prune: next === 'alpha' ? (recipe.alpha ?? 0) : next })}
      />
      {typeof prune === 'number' && (
        <NumberField
          label={words.alpha}
          minValue={0}
          formatOptions={FINE_FORMAT}
          value={prune}
          onChange={(alpha) => regrow({ prune: alpha ?? 0 })}
        />
      )}
      <Hint>{words.pruningHints[recipe.pruning](formatNumber(recipe.alpha ?? 0))}</Hint>
    </Panel>
  );
}
