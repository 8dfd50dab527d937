import { Redo2, Undo2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { useHistoryKeys } from '#renderer/state/use-history-keys.ts';
import {
  Button,
  Chip,
  IconButton,
  Notice,
  ProgressBar,
  useText,
  wordError,
} from '#renderer/ui/index.ts';
import type { Dataset } from '#shared/model/dataset.ts';
import styles from './steps.module.css';
import { changePreparing, useSteps } from './use-steps.ts';

/** Takes no room until there is a step, or one to bring back. */
export function StepList({ dataset }: { dataset: Dataset }) {
  const text = useText();
  const words = text.preparing;
  const { steps } = dataset.preparation;
  const { saving, remove, undo, redo } = useSteps(dataset, { showsError: true });
  const [triedOn, setTriedOn] = useState('');
  const bar = useRef<HTMLElement>(null);

  /** The button that was pressed may go, and the focus must not go with it. */
  const fromBar = (act?: () => void) => () => {
    bar.current?.focus();
    setTriedOn(JSON.stringify(steps));
    act?.();
  };
  useHistoryKeys({ undo: undo && fromBar(undo), redo: redo && fromBar(redo) });
  if (steps.length === 0 && !undo && !redo) return null;

  return (
    <section ref={bar} tabIndex={-1} aria-label={words.title} className={styles.bar}>
      <h2 title={words.hint}>{words.title}</h2>
      {steps.length === 0 ? (
        <p className={styles.none}>{words.none}</p>
      ) : (
        <ol className={styles.list}>
          {steps.map((step, at) => (
            <li key={at}>
              <Chip
                label={words.step(step)}
                onEdit={() => changePreparing(dataset.id, { draft: { at, step } })}
                onRemove={fromBar(() => remove(at))}
              />
            </li>
          ))}
        </ol>
      )}
      {saving.isPending && saving.progress && (
        <ProgressBar progress={saving.progress} onCancel={saving.cancel} />
      )}
      <div className={styles.history}>
        <IconButton icon={Undo2} label={words.undo} isDisabled={!undo} onPress={fromBar(undo)} />
        <IconButton icon={Redo2} label={words.redo} isDisabled={!redo} onPress={fromBar(redo)} />
      </div>
      {saving.error && triedOn === JSON.stringify(steps) && (
        <div className={styles.refusal}>
          <Notice
            tone="error"
            action={
              <Button
                variant="link"
                onPress={() => {
                  bar.current?.focus();
                  setTriedOn('');
                }}
              >
                {text.app.dismiss}
              </Button>
            }
          >
            {wordError(text, saving.error)}
          </Notice>
        </div>
      )}
    </section>
  );
}
