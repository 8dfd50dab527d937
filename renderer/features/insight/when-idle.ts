import { queryClient } from '#renderer/app/query-client.ts';

const CHECK_MS = 200;

/** Runs once the window is waiting for nothing else. Returns a way to call it off. */
export function whenIdle(run: () => void): () => void {
  const timer = setInterval(() => {
    if (queryClient.isFetching() + queryClient.isMutating() > 0) return;
    clearInterval(timer);
    run();
  }, CHECK_MS);
  return () => clearInterval(timer);
}
