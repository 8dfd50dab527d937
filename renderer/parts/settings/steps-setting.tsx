import { Funnel } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import { AddFilter, FilterChips } from '#renderer/parts/filters/filters.tsx';
import { regrow } from '#renderer/state/growth.ts';
import { changeStep, withMerged } from '#renderer/state/settings-changes.ts';
import {
  Button,
  CheckList,
  Chip,
  IconButton,
  Popover,
  TextField,
  useText,
} from '#renderer/ui/index.ts';
import { targetStepSchema, type Filter, type TargetStep } from '#shared/model/steps.ts';
import { Hint, type SettingProps } from './panel.tsx';
import styles from './settings.module.css';

function useSteps({ settings }: SettingProps) {
  return {
    filters: {
      where: settings.where ?? [],
      onChange: (where: Filter[]) => regrow({ where: where.length > 0 ? where : undefined }),
    },
    setStep: (step: TargetStep | undefined) => regrow(changeStep(settings, step)),
  };
}

export function StepsSetting(props: SettingProps) {
  const { steps } = useText();
  const { dataset, grown, settings } = props;
  const { filters, setStep } = useSteps(props);
  const { name, type, labels, step } = grown.model.target;
  const isCurrent = name === settings.target;
  return (
    <Popover
      trigger={<IconButton icon={Funnel} variant="plain" label={steps.title} />}
      label={steps.title}
      placement="bottom end"
    >
      <div className={styles.panel}>
        <h2 className={styles.heading}>{steps.rows}</h2>
        <div className={styles.chips}>
          <FilterChips {...filters} />
          <AddFilter dataset={dataset} {...filters} />
        </div>
        <h2 className={styles.heading}>{steps.classes}</h2>
        {isCurrent && type === 'number' && <CutForm target={name} step={step} onChange={setStep} />}
        {isCurrent && labels && step?.kind !== 'cut' && (
          <MergeForm key={grown.revision} labels={labels} step={step} onChange={setStep} />
        )}
        <Hint>{steps.hint}</Hint>
      </div>
    </Popover>
  );
}

/** The steps in force, on a line of their own. */
export function StepChips(props: SettingProps) {
  const { steps } = useText();
  const { filters, setStep } = useSteps(props);
  const { targetStep } = props.settings;
  if (!targetStep && filters.where.length === 0) return null;
  return (
    <div role="group" aria-label={steps.title} className={styles.chips}>
      <span className={styles.label}>{steps.title}</span>
      <FilterChips {...filters} />
      {targetStep && (
        <Chip label={steps.targetStep(targetStep)} onRemove={() => setStep(undefined)} />
      )}
    </div>
  );
}

interface StepFormProps {
  step: TargetStep | undefined;
  onChange: (step: TargetStep) => void;
}

function CutForm({ target, step, onChange }: StepFormProps & { target: string }) {
  const { steps } = useText();
  const [typed, setTyped] = useState(step?.kind === 'cut' ? step.cuts.join(' ') : '');
  const cuts = typed.split(/,?\s+/).filter(Boolean).map(Number);
  const { data: next } = targetStepSchema.safeParse({ kind: 'cut', cuts });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (next) onChange(next);
  };
  return (
    <>
      <form className={styles.inline} onSubmit={submit}>
        <TextField label={steps.cutAt(target)} value={typed} onChange={setTyped} />
        <Button type="submit" isDisabled={!next}>
          {steps.cut}
        </Button>
      </form>
      <Hint>{next ? steps.targetStep(next) : steps.cutHint}</Hint>
    </>
  );
}

function MergeForm({ labels, step, onChange }: StepFormProps & { labels: string[] }) {
  const { steps } = useText();
  const [chosen, setChosen] = useState<string[]>([]);
  const [name, setName] = useState('');
  const submit = (event: FormEvent) => {
    event.preventDefault();
    onChange(withMerged(step, name.trim() || steps.defaultName(chosen), chosen));
  };
  return (
    <>
      <Hint>{steps.mergeClasses}</Hint>
      <div className={styles.classes}>
        <CheckList
          label={steps.mergeClasses}
          options={labels.map((label) => ({ value: label, label }))}
          checked={chosen}
          onChange={(checked) => setChosen(labels.filter((label) => checked.has(label)))}
        />
      </div>
      <form className={styles.inline} onSubmit={submit}>
        <TextField
          label={steps.mergedName}
          placeholder={steps.defaultName(chosen)}
          value={name}
          onChange={setName}
        />
        <Button type="submit" isDisabled={chosen.length < 2}>
          {steps.merge}
        </Button>
      </form>
    </>
  );
}
