import { changePruning } from '#renderer/state/settings-changes.ts';
import { useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { Select, Checkbox, NumberField, optionsOf, SegmentedControl } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatNumber } from '#shared/formatting/numbers.ts';
import { isSelfTuning } from '#shared/model/learners.ts';
import { choiceEntries } from '#shared/report/choice-entries.ts';
import { Hint, type SettingProps } from './panel.tsx';

const PRUNINGS = ['auto', 'majority', 'none', 'alpha'] as const;
const REACHES = ['auto', 'none'] as const;
export const FINE_FORMAT = { maximumSignificantDigits: 6 };

export function PruningControls({ grown: { model }, settings }: SettingProps) {
  const { settings: words, choices } = useText();
  const { regrow } = useGrowTree();
  const { recipe, target } = model;
  const { prune = 'auto' } = settings;
  const hasMajority = prune === 'majority' || (target.labels && recipe.algorithm === 'cart');
  const kinds = PRUNINGS.filter((kind) => kind !== 'majority' || hasMajority);
  return (
    <>
      <Select
        label={words.pruning}
        labelPlacement="above"
        options={optionsOf(kinds, words.prunings)}
        value={typeof prune === 'number' ? 'alpha' : prune}
        onChange={(next) =>
          regrow(next === 'alpha' ? changePruning(model, recipe.alpha ?? 0) : { prune: next })
        }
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
      {prune === 'majority' && <Hint>{words.byMajority}</Hint>}
      {target.labels && isSelfTuning(settings) && (
        <Checkbox
          isSelected={settings.mergeLeaves ?? recipe.mergesLeaves ?? false}
          onChange={(mergeLeaves) => regrow({ mergeLeaves })}
        >
          {choices.merge}
        </Checkbox>
      )}
    </>
  );
}

/** A search is not pruned: the same setting says how far it goes. */
export function ReachControls({ grown: { model }, settings }: SettingProps) {
  const text = useText();
  const words = text.choices;
  const { regrow } = useGrowTree();
  const reach = settings.prune === 'none' ? 'none' : 'auto';
  return (
    <>
      <SegmentedControl
        label={words.reach}
        labelPlacement="above"
        options={optionsOf(REACHES, words.reaches)}
        value={reach}
        onChange={(prune) => regrow({ prune })}
      />
      <Hint>{words.reachHints[reach]}</Hint>
      {model.recipe.search &&
        choiceEntries(text, model).map(([name, value]) => (
          <Hint key={name}>{`${name}: ${value}`}</Hint>
        ))}
    </>
  );
}
