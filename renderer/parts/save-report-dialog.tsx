import { useState, type SyntheticEvent } from 'react';
import { Form, TextArea, TextField as AriaTextField } from 'react-aria-components';
import { navigate } from '#renderer/state/navigation.ts';
import { useAction } from '#renderer/state/use-action.ts';
import type { Draft } from '#renderer/state/use-report-draft.ts';
import field from '#renderer/ui/field.module.css';
import { fieldClass, FieldLabel } from '#renderer/ui/field.tsx';
import {
  Button,
  classNames,
  Dialog,
  DialogButtons,
  Notice,
  TextField,
  useText,
  wordError,
} from '#renderer/ui/index.ts';
import { LONGEST_NAME } from '#shared/contract/channel.ts';
import { MOST_NOTE_CHARACTERS } from '#shared/model/report.ts';
import styles from './save-report-dialog.module.css';

export function SaveReportDialog({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  const text = useText();
  const words = text.reports.actions;
  const [title, setTitle] = useState(draft.title.slice(0, LONGEST_NAME));
  const [notes, setNotes] = useState('');
  const saving = useAction('reports.save', { showsError: true });

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    if (saving.isPending) return;
    saving.run({ source: draft.source, title, notes }, ({ reportId }) => {
      onClose();
      navigate.toReport(reportId);
    });
  }

  function dismiss(): void {
    saving.cancel();
    onClose();
  }

  return (
    <Dialog title={words.save} onClose={dismiss}>
      <Form className={styles.form} onSubmit={save}>
        <p className={styles.description}>{draft.description}</p>
        <TextField
          label={words.title}
          value={title}
          onChange={setTitle}
          maxLength={LONGEST_NAME}
          autoFocus
          onFocus={(event) => event.target.select()}
        />
        <AriaTextField
          value={notes}
          onChange={setNotes}
          maxLength={MOST_NOTE_CHARACTERS}
          className={fieldClass()}
        >
          <FieldLabel>{text.reports.notes}</FieldLabel>
          <TextArea
            rows={4}
            placeholder={words.notesHint}
            className={classNames(field.input, styles.notes)}
          />
        </AriaTextField>
        {saving.error && <Notice tone="error">{wordError(text, saving.error)}</Notice>}
        <DialogButtons>
          <Button
            variant="primary"
            type="submit"
            isDisabled={title.trim() === ''}
            isPending={saving.isPending}
          >
            {words.confirm}
          </Button>
        </DialogButtons>
      </Form>
    </Dialog>
  );
}
