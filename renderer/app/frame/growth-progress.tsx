import type { Progress } from '#shared/model/progress.ts';
import { Button, ProgressBar } from '../../ui/index.ts';
import { useText } from '../text.ts';
import { useAction } from '../use-action.ts';
import { useGrowthAttempt } from '../use-grow-tree.ts';

interface GrowthProgressProps {
  progress: Progress | null;
  onCancel: () => void;
}

/** A search can also be stopped, which keeps its best tree so far. */
export function GrowthProgress({ progress, onCancel }: GrowthProgressProps) {
  const { choices: words, terms } = useText();
  const stopping = useAction('search.stop');
  const callId = useGrowthAttempt()?.id;
  const standing = progress?.search;
  return (
    <ProgressBar
      progress={progress}
      label={standing && `${terms.phase.searching} · ${words.best(standing)}`}
      onCancel={onCancel}
    >
      {progress?.phase === 'searching' && (
        <Button variant="link" onPress={() => stopping.run({ callId })}>
          {words.stop}
        </Button>
      )}
    </ProgressBar>
  );
}
