import { useMemo } from 'react';
import { columnOptions, NO_COLUMN } from '#renderer/parts/column-options.ts';
import { regrow } from '#renderer/state/growth.ts';
import { changeValidation, changeGroup, changeTime } from '#renderer/state/settings-changes.ts';
import { NumberField, optionsOf, SegmentedControl, ComboBox, useText } from '#renderer/ui/index.ts';
import { LARGEST_SEED, MOST_FOLDS, type Validation } from '#shared/model/settings.ts';
import { Hint, Panel, type SettingProps } from './panel.tsx';
import styles from './settings.module.css';

const KINDS = ['auto', 'folds', 'holdout', 'none'] as const;
const STARTING = {
  auto: { kind: 'auto' },
  folds: { kind: 'folds', folds: 5 },
  holdout: { kind: 'holdout', share: 0.25 },
  none: { kind: 'none' },
} as const;
const PERCENT = { style: 'percent' } as const;

export function ScoringSetting(props: SettingProps) {
  const { grown, settings } = props;
  const { settings: words, sampling } = useText();
  const { on } = grown.validation ?? grown.training;
  const { validation = STARTING.auto } = settings;
  const scoreBy = (next: Validation) => regrow(changeValidation(next));
  return (
    <Panel label={words.scoreOn} summary={sampling.summary(words.scoredOn(on), on.by ?? {})}>
      <SegmentedControl
        label={words.validation}
        labelPlacement="above"
        options={optionsOf(KINDS, words.validations)}
        value={validation.kind}
        onChange={(kind) => scoreBy(STARTING[kind])}
      />
      <Hint>{words.validationHints[validation.kind]}</Hint>
      <div className={styles.pair}>
        {validation.kind === 'folds' && (
          <NumberField
            label={words.folds}
            minValue={2}
            maxValue={MOST_FOLDS}
            step={1}
            value={validation.folds}
            onChange={(folds = STARTING.folds.folds) => scoreBy({ kind: 'folds', folds })}
          />
        )}
        {validation.kind === 'holdout' && (
          <NumberField
            label={words.heldOutShare}
            minValue={0.01}
            maxValue={0.99}
            step={0.01}
            formatOptions={PERCENT}
            value={validation.share}
            onChange={(share = STARTING.holdout.share) => scoreBy({ kind: 'holdout', share })}
          />
        )}
        <NumberField
          label={words.seed}
          placeholder={String(grown.model.recipe.seed)}
          minValue={0}
          maxValue={LARGEST_SEED}
          step={1}
          value={settings.seed}
          onChange={(seed) => regrow({ seed })}
        />
      </div>
      <SamplingControls {...props} />
    </Panel>
  );
}

const chosen = (name: string) => (name === NO_COLUMN ? undefined : name);

function SamplingControls({ dataset: { columns }, grown, settings }: SettingProps) {
  const text = useText();
  const words = text.sampling;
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
        options={groups}
        value={group}
        onChange={(name) => regrow(changeGroup(settings, chosen(name)))}
      />
      <Hint>{words.groupHint}</Hint>
      <ComboBox
        label={words.time}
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
