import { useState } from 'react';
import { Loaded } from '#renderer/parts/loaded.tsx';
import { SaveReportDialog } from '#renderer/parts/save-report-dialog.tsx';
import { useFileScores, useOtherFile, type Subject } from '#renderer/state/use-other-file.ts';
import type { Draft } from '#renderer/state/use-report-draft.ts';
import { Button, useText } from '#renderer/ui/index.ts';
import { usedFeatures } from '#shared/tree/nodes.ts';
import { Scoreboard } from '../scores/scoreboard.tsx';
import { FileFrame } from './file-frame.tsx';

export function ScoreFile({ subject }: { subject: Subject }) {
  const text = useText();
  const words = text.predicting;
  const { model, predictor } = subject;
  const target = model.target.name;
  const file = useOtherFile(subject, 'score');
  const { scored, draft } = useFileScores(subject);
  const evaluation = scored.data?.evaluation;
  const aside = evaluation && draft && (
    <>
      <span>
        <b>{target}</b>{' '}
        {text.evaluation.scoredOn(text.terms.scoredRows(evaluation.on, evaluation.metrics.rows))}
      </span>
      {'modelToken' in predictor && <SaveButton draft={draft} />}
    </>
  );
  const columns = [target, ...usedFeatures(model).map(({ name }) => name)];
  return (
    <FileFrame file={file} title={words.scoreTitle} columns={columns} aside={aside}>
      <Loaded call={scored}>{(result) => <Scoreboard target={target} {...result} />}</Loaded>
    </FileFrame>
  );
}

function SaveButton({ draft }: { draft: Draft }) {
  const words = useText().reports.actions;
  const [isSaving, setSaving] = useState(false);
  return (
    <>
      <Button variant="primary" onPress={() => setSaving(true)}>
        {words.save}
      </Button>
      {isSaving && <SaveReportDialog draft={draft} onClose={() => setSaving(false)} />}
    </>
  );
}
