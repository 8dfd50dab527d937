import { useMemo } from 'react';
import { columnOptions, NO_COLUMN } from '#renderer/parts/column-options.ts';
import { changeGroup, changeTime } from '#renderer/state/settings-changes.ts';
import { useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { ComboBox } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { Hint, type SettingProps } from './panel.tsx';

const chosen = (name: string) => (name === NO_COLUMN ? undefined : name);

export function DealingControls({ dataset: { columns }, grown, settings }: SettingProps) {
  const text = useText();
  const words = text.sampling;
  const { regrow } = useGrowTree();
  const { target, group = NO_COLUMN, time = NO_COLUMN } = settings;
  const [groups, times] = useMemo(() => {
    const varied = columns.filter(({ name, distinct }) => name !== target && distinct > 1);
    const ordered = ['date', 'number'].flatMap((type) => varied.filter((c) => c.type === type));
    return [
      [{ value: NO_COLUMN, label: words.noGroup }, ...columnOptions(text, varied)],
      [{ value: NO_COLUMN, label: words.noTime }, ...columnOptions(text, ordered)],
    ];
  }, [text, words, columns, target]);
  const since = grown.validation?.on.by?.since;
  const held = grown.validation?.metrics.rows ?? 0;
  return (
    <>
      <ComboBox
        label={words.group}
        labelPlacement="above"
        options={groups}
        value={group}
        onChange={(name) => regrow(changeGroup(settings, chosen(name)))}
      />
      <Hint>{words.groupHint}</Hint>
      <ComboBox
        label={words.time}
        labelPlacement="above"
        options={times}
        value={time}
        onChange={(name) => regrow(changeTime(settings, chosen(name)))}
      />
      <Hint>
        {since === undefined
          ? words.timeHint
          : words.heldSince(since, held, held / (held + grown.training.metrics.rows))}
      </Hint>
    </>
  );
}
