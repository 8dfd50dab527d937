import { PositivePicker } from '#renderer/parts/positive-picker.tsx';
import { useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { NumberField, SegmentedControl } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import {
  CLASS_OBJECTIVES,
  DEFAULT_BUDGET_SECONDS,
  LONGEST_BUDGET_SECONDS,
} from '#shared/model/options.ts';
import { Hint, type SettingProps } from './panel.tsx';

const SHORTEST_BUDGET_SECONDS = 0.1;

export function SearchControls({ grown: { model, validation }, settings }: SettingProps) {
  const { choices: words, terms } = useText();
  const { regrow } = useGrowTree();
  const { labels } = model.target;
  const { objective = 'macro-f1', effort } = settings;
  const aimedAt = model.recipe.search?.positive;
  const rarest = aimedAt === undefined ? validation?.curves?.positive : labels?.[aimedAt];
  return (
    <>
      {labels && (
        <SegmentedControl
          label={words.objective}
          labelPlacement="above"
          options={CLASS_OBJECTIVES.map((value) => ({ value, label: terms.objective(value) }))}
          value={objective}
          onChange={(next) => regrow({ objective: next })}
        />
      )}
      {labels && objective === 'f1' && (
        <PositivePicker
          labels={labels}
          value={settings.positive ?? rarest ?? null}
          onChange={(positive) => regrow({ positive })}
        />
      )}
      <NumberField
        label={words.budget}
        placeholder={effort === undefined ? String(DEFAULT_BUDGET_SECONDS) : undefined}
        minValue={SHORTEST_BUDGET_SECONDS}
        maxValue={LONGEST_BUDGET_SECONDS}
        value={effort === undefined ? settings.budget : undefined}
        onChange={(budget) => regrow({ budget, effort: undefined })}
      />
      {effort !== undefined && <Hint>{words.fixedEffort(effort)}</Hint>}
    </>
  );
}
