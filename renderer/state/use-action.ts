import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useText, wordError } from '#renderer/ui/index.ts';
import { toast } from '#renderer/ui/toasts.tsx';
import type { ChannelName, RequestOf, ResponseOf } from '#shared/contract/index.ts';
import type { Progress } from '#shared/model/progress.ts';
import { toProblem } from '#shared/problem.ts';
import { call } from './ipc.ts';
import { refreshAfter } from './use-call.ts';

type OnDone<Name extends ChannelName> = (response: ResponseOf<Name>) => unknown;

export interface Action<Name extends ChannelName> {
  run: (request: RequestOf<Name>, onDone?: OnDone<Name>) => void;
  isPending: boolean;
  progress: Progress | null;
  /** Null after a cancel. */
  error: Error | null;
  cancel: () => void;
}

/** Changes something in the main process. A failure is a toast, unless the caller `showsError`. */
export function useAction<Name extends ChannelName>(
  name: Name,
  { showsError = false } = {},
): Action<Name> {
  const text = useText();
  const [progress, setProgress] = useState<Progress | null>(null);
  const running = useRef<AbortController>(null);
  const mutation = useMutation({
    mutationFn: async (job: { request: RequestOf<Name>; onDone?: OnDone<Name> }) => {
      running.current = new AbortController();
      setProgress(null);
      const { signal } = running.current;
      const response = await call(name, job.request, { signal, onProgress: setProgress });
      await job.onDone?.(response);
    },
    onSettled: () => refreshAfter(name),
    onError: (error) => {
      if (!showsError && isFailure(error)) toast(wordError(text, error), 'error');
    },
  });
  return {
    run: (request, onDone) => mutation.mutate({ request, onDone }),
    isPending: mutation.isPending,
    progress,
    error: mutation.error && isFailure(mutation.error) ? mutation.error : null,
    cancel: () => running.current?.abort(),
  };
}

function isFailure(error: Error): boolean {
  return toProblem(error).code !== 'cancelled';
}
