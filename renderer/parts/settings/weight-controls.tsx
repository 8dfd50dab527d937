import { useMemo } from 'react';
import { columnOptions, NO_COLUMN } from '#renderer/parts/column-options.ts';
import { changeWeight } from '#renderer/state/settings-changes.ts';
import { useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { Select, optionsOf, ComboBox } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { allowsChoices } from '#shared/model/learners.ts';
import { type Task, CLASS_WEIGHT_OPTIONS } from '#shared/model/options.ts';
import { Hint, type SettingProps } from './panel.tsx';

export function WeightControls({
  dataset: { columns },
  grown,
  settings,
  task,
}: SettingProps & { task: Task }) {
  const text = useText();
  const words = text.settings;
  const { regrow } = useGrowTree();
  const { target, weight = NO_COLUMN } = settings;
  const classWeight = settings.classWeight ?? grown.model.recipe.classWeight;
  const kinds = CLASS_WEIGHT_OPTIONS.filter(
    (kind) => kind !== 'auto' || classWeight === kind || allowsChoices(settings),
  );
  const options = useMemo(() => {
    const amounts = columns.filter(
      (column) =>
        column.type === 'number' && column.name !== target && (column.range?.max ?? 0) > 0,
    );
    return [{ value: NO_COLUMN, label: words.noWeight }, ...columnOptions(text, amounts)];
  }, [text, words, columns, target]);
  return (
    <>
      {task === 'classification' && (
        <>
          <Select
            label={words.classWeight}
            labelPlacement="above"
            options={optionsOf(kinds, words.classWeights)}
            value={classWeight}
            onChange={(next) => regrow({ classWeight: next })}
          />
          <Hint>{words.classWeightHints[classWeight]}</Hint>
        </>
      )}
      <ComboBox
        label={words.weight}
        labelPlacement="above"
        options={options}
        value={weight}
        onChange={(name) => regrow(changeWeight(settings, name === NO_COLUMN ? undefined : name))}
      />
      <Hint>{words.weightHint}</Hint>
    </>
  );
}
