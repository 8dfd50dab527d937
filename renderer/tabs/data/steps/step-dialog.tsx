import { useState } from 'react';
import { Form } from 'react-aria-components';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { useCall } from '#renderer/state/use-call.ts';
import {
  Button,
  Dialog,
  DialogButtons,
  Notice,
  TextField,
  useText,
  wordError,
} from '#renderer/ui/index.ts';
import { LONGEST_NAME } from '#shared/contract/channel.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import type { Step } from '#shared/model/preparation.ts';
import { FormulaFields } from './formula-fields.tsx';
import { RecodeFields } from './recode-fields.tsx';
import styles from './steps.module.css';
import { changePreparing, useSteps, type Draft } from './use-steps.ts';

/** Adds a step or edits one, against the columns as the steps before it leave them. */
export function StepDialog({ dataset, draft }: { dataset: Dataset; draft: Draft }) {
  const text = useText();
  const words = text.preparing;
  const { id, preparation } = dataset;
  const { at } = draft;
  const isNew = at === preparation.steps.length;
  const before = useCall(
    'datasets.get',
    {
      id,
      preparation: { ...preparation, steps: preparation.steps.slice(0, at) },
    },
    { enabled: !isNew },
  );
  const { saving, save, remove } = useSteps(dataset, { showsError: true });
  const [step, setStep] = useState(draft.step);
  const [submitted, setSubmitted] = useState<Step>();
  const finished = finish(step);
  const empties = !isNew && step.kind === 'recode' && !finished;

  function submit(): void {
    setSubmitted(step);
    if (finished) save({ at, step: finished });
    else if (empties) remove(at);
  }

  function close(): void {
    saving.cancel();
    changePreparing(id, { draft: undefined });
  }

  const fields = (table: Dataset) => {
    if (step.kind === 'derive')
      return <FormulaFields dataset={table} step={step} onChange={setStep} />;
    if (step.kind === 'recode')
      return <RecodeFields dataset={table} step={step} onChange={setStep} />;
    return (
      <TextField
        label={words.newName}
        value={step.name}
        onChange={(name) => setStep({ ...step, name })}
        maxLength={LONGEST_NAME}
        autoFocus
        onFocus={(event) => event.target.select()}
      />
    );
  };

  return (
    <Dialog
      title={words.dialogTitle(draft.step, isNew)}
      isWide={step.kind === 'derive'}
      keepsOpen
      onClose={close}
    >
      <Form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {isNew ? fields(dataset) : <Loaded call={before}>{fields}</Loaded>}
        {saving.error && submitted === step && (
          <Notice tone="error">{wordError(text, saving.error)}</Notice>
        )}
        <DialogButtons>
          <Button
            variant="primary"
            type="submit"
            isDisabled={!finished && !empties}
            isPending={saving.isPending}
          >
            {isNew ? words.submit[step.kind] : words.save}
          </Button>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}

/** The step as it is saved. Undefined while it would do nothing. */
function finish(step: Step): Step | undefined {
  if (step.kind === 'recode') {
    const named = new Map<string, string[]>();
    for (const group of step.groups) {
      const name = group.name.trim().normalize();
      if (name !== '') named.set(name, [...(named.get(name) ?? []), ...group.values]);
    }
    const groups = Array.from(named, ([name, values]) => ({ name, values }));
    return groups.length > 0 ? { ...step, groups } : undefined;
  }
  const name = step.name.trim().normalize();
  if (step.kind === 'rename') return name && name !== step.column ? { ...step, name } : undefined;
  const formula = step.formula.trim();
  return formula
    ? { ...step, formula, name: name || formula.slice(0, LONGEST_NAME).trim() }
    : undefined;
}
