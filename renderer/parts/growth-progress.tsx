import { useGrowthAttempt } from '#renderer/state/growth.ts';
import { useAction } from '#renderer/state/use-action.ts';
import { Button, ProgressBar, useText } from '#renderer/ui/index.ts';
import type { Progress } from '#shared/model/progress.ts';

interface GrowthProgressProps {
  progress: Progress | null;
  onCancel: () => void;
}

/** A search can also be stopped, which keeps its best tree so far. */
export function GrowthProgress({ progress, onCancel }: GrowthProgressProps) {
  const { choices: words, terms } = useText();
  const stopping = useAction('search.stop');
  const callId = useGrowthAttempt()?.id;
  const status = progress?.search;
  return (
    <ProgressBar
      progress={progress}
      label={status && `${terms.phase.searching} · ${words.best(status)}`}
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
