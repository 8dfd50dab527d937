import { useSubject } from '#renderer/state/use-other-file.ts';
import type { GrownTree } from '#shared/model/grown-tree.ts';
import { PredictFile } from './predict-file.tsx';
import { ScoreFile } from './score-file.tsx';

export function TestFilePage({ grown }: { grown: GrownTree }) {
  const subject = useSubject(grown);
  return subject && <ScoreFile subject={subject} />;
}

export function PredictPage({ grown }: { grown: GrownTree }) {
  const subject = useSubject(grown);
  return subject && <PredictFile subject={subject} />;
}
