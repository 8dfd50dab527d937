import { useEffect, useMemo, useState } from 'react';
import { useText } from '#renderer/app/text.ts';
import { useCall } from '#renderer/app/use-call.ts';
import { Button, Loaded } from '#renderer/ui/index.ts';
import { usedFeatures } from '#shared/tree/nodes.ts';
import { Scoreboard } from '../evaluation/scoreboard.tsx';
import { SaveReportDialog } from '../reports/save-report-dialog.tsx';
import { useDraftOnShow, type Draft } from '../reports/use-draft.ts';
import { FileFrame } from './file-frame.tsx';
import { useOtherFile, type Subject } from './use-other-file.ts';

export function ScoreFile({ subject }: { subject: Subject }) {
  const text = useText();
  const words = text.predicting;
  const { model, predictor, revision } = subject;
  const target = model.target.name;
  const file = useOtherFile(subject, 'score');
  const { token = '', reading = subject.reading } = file.chosen?.use ?? {};
  const scored = useCall(
    'predictions.score',
    { predictor, token, reading },
    { revision, enabled: token !== '' },
  );
  const { data, evaluation } = scored.data ?? {};
  const draft = useMemo(
    () =>
      data && {
        source: { predictor, token, reading, sha256: data.sha256 },
        title: text.reports.defaultTitle(target, data.name),
        description: text.predicting.ofFile(data.fileName),
      },
    [data, predictor, token, reading, target, text],
  );
  const aside = evaluation && draft && (
    <>
      <span>
        <b>{target}</b>{' '}
        {text.evaluation.scoredOn(text.terms.scoredRows(evaluation.on, evaluation.metrics.rows))}
      </span>
      {'treeId' in predictor ? <OfferDraft draft={draft} /> : <SaveButton draft={draft} />}
    </>
  );
  const columns = [target, ...usedFeatures(model).map(({ name }) => name)];
  return (
    <FileFrame file={file} title={words.scoreTitle} columns={columns} aside={aside}>
      <Loaded call={scored}>{(result) => <Scoreboard target={target} {...result} />}</Loaded>
    </FileFrame>
  );
}

/** Makes the window's own Save report and Export act on these scores. */
function OfferDraft({ draft }: { draft: Draft }) {
  useEffect(() => {
    useDraftOnShow.setState(draft, true);
    return () => useDraftOnShow.setState(null, true);
  }, [draft]);
  return null;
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
