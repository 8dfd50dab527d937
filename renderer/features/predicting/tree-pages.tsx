import { useMemo } from 'react';
import { useCall } from '#renderer/app/use-call.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { PredictFile } from './predict-file.tsx';
import { ScoreFile } from './score-file.tsx';
import type { Subject } from './use-other-file.ts';

export function TestFilePage({ grown }: { grown: GrownTree }) {
  const subject = useSubject(grown);
  return subject && <ScoreFile subject={subject} />;
}

export function PredictPage({ grown }: { grown: GrownTree }) {
  const subject = useSubject(grown);
  return subject && <PredictFile subject={subject} />;
}

function useSubject({ id, datasetId, model, revision }: GrownTree): Subject | undefined {
  const dataset = useCall('datasets.get', { id: datasetId }).data;
  return useMemo(() => {
    if (!dataset) return undefined;
    // What cells mean carries over from the dataset. The layout is the new file's own.
    const { encoding, missing, keepCase, decimal, dateOrder } = dataset.reading;
    const reading = { encoding, missing, keepCase, decimal, dateOrder };
    return { predictor: { treeId: id }, model, revision, owner: dataset.sha256, reading };
  }, [dataset, id, model, revision]);
}
