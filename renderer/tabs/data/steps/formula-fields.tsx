import { useEffect, useState } from 'react';
import { extentOf, formatResult } from '#renderer/parts/rows/column-facts.ts';
import { useCall } from '#renderer/state/use-call.ts';
import { Table, TextField, useText, wordError } from '#renderer/ui/index.ts';
import { LONGEST_NAME } from '#shared/contract/channel.ts';
import { formatCount } from '#shared/formatting/numbers.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import type { Cell, Dataset, FormulaTrial } from '#shared/model/dataset.ts';
import type { Step } from '#shared/model/preparation.ts';
import type { FormulaPlace } from '#shared/model/problems.ts';
import { toProblem } from '#shared/problem.ts';
import { FormulaBox, type Mistake } from './formula-box.tsx';
import styles from './formula.module.css';

type Derive = Extract<Step, { kind: 'derive' }>;

const PAUSE_MILLISECONDS = 150;

interface FormulaProps {
  dataset: Dataset;
  step: Derive;
  onChange: (step: Derive) => void;
}

export function FormulaFields({ dataset, step, onChange }: FormulaProps) {
  const text = useText();
  const words = text.preparing.formula;
  const { trial, error, isCurrent } = useTrial(dataset, step.formula);
  const mistake = error && isCurrent ? mistakeOf(text, error) : undefined;
  return (
    <>
      <FormulaBox
        columns={dataset.columns}
        formula={step.formula}
        onChange={(formula) => onChange({ ...step, formula })}
        mistake={mistake}
      >
        <div className={styles.preview} data-stale={error ? true : undefined}>
          {trial ? <Preview trial={trial} /> : <p className={styles.blank}>{words.noPreview}</p>}
        </div>
      </FormulaBox>
      <TextField
        label={words.name}
        placeholder={step.formula.trim()}
        value={step.name}
        onChange={(name) => onChange({ ...step, name })}
        maxLength={LONGEST_NAME}
      />
    </>
  );
}

function mistakeOf(text: Messages, error: Error): Mistake {
  const { code, params } = toProblem(error);
  const place = 'formula' in params ? (params as FormulaPlace) : undefined;
  const isUnfinished = code === 'formula-unclosed' || place?.length === 0;
  return { message: wordError(text, error), at: place?.at, length: place?.length, isUnfinished };
}

/** Tries the formula whenever typing pauses. The last values stay on show through a mistake. */
function useTrial({ id, preparation }: Dataset, typed: string) {
  const [formula, setFormula] = useState(typed);
  const [trial, setTrial] = useState<FormulaTrial>();
  useEffect(() => {
    const timer = setTimeout(() => setFormula(typed), PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [typed]);
  const request = { id, preparation, formula };
  const isBlank = formula.trim() === '';
  const { data, error } = useCall('datasets.tryFormula', request, { enabled: !isBlank });
  if (data && data !== trial) setTrial(data);
  return { trial: isBlank ? undefined : trial, error, isCurrent: formula === typed };
}

function Preview({ trial: { inputs, result, sample } }: { trial: FormulaTrial }) {
  const text = useText();
  const words = text.preparing.formula;
  const show = (cell: Cell, at: number) => {
    if (cell === null) return <i>{text.data.missingCell}</i>;
    return at === inputs.length ? formatResult(cell) : cell;
  };
  return (
    <>
      <div className={styles.sample}>
        <Table
          label={words.preview}
          headings={[text.data.rowNumber, ...inputs, words.result]}
          rows={sample.map(({ row, cells }) => [formatCount(row + 1), ...cells.map(show)])}
        />
      </div>
      <p className={styles.summary}>
        {text.data.types[result.type]} · {extentOf(text, result)} ·{' '}
        <span data-warning={result.missing > 0 || undefined}>
          {text.data.missingCount(result.missing)}
        </span>
        {inputs.length > 0 && result.distinct === 1 && result.missing === 0 && (
          <>
            {' · '}
            <span data-warning>{words.constant}</span>
          </>
        )}
      </p>
    </>
  );
}
