import { useMemo } from 'react';
import { allowsChoices, CLASS_WEIGHTS, type Task } from '#shared/model/settings.ts';
import { useText } from '../../app/text.ts';
import { useGrowTree } from '../../app/use-grow-tree.ts';
import { ComboBox } from '../../ui/index.ts';
import { changeWeight } from './changes.ts';
import { ChoiceControl } from './choice-control.tsx';
import { columnOptions, NO_COLUMN } from './column-options.ts';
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
  const { recipe } = grown.model;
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
        <ChoiceControl
          label={words.classWeight}
          values={CLASS_WEIGHTS}
          names={words.classWeights}
          hints={words.classWeightHints}
          given={settings.classWeight}
          inUse={recipe.classWeight}
          isChoosable={allowsChoices(settings)}
          wasChosen={recipe.chosen?.includes('classWeight') ?? false}
          onChange={(classWeight) => regrow({ classWeight })}
        />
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
