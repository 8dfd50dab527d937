import { type ReactNode, startTransition, useEffect, useState } from 'react';

const TURN_MS = 40;

/** Mounts something slow apart from whatever else is being drawn. */
export function InTurn({ children, meanwhile }: { children: ReactNode; meanwhile?: ReactNode }) {
  return useTurn(true) ? children : meanwhile;
}

const waiting = new Set<() => void>();
let timer: ReturnType<typeof setInterval> | undefined;

function serveNext(): void {
  const [next] = waiting;
  if (next) {
    waiting.delete(next);
    next();
  } else {
    clearInterval(timer);
    timer = undefined;
  }
}

function queue(take: () => void): void {
  waiting.add(take);
  timer ??= setInterval(serveNext, TURN_MS);
}

/** Keeps two slow changes of the window apart. */
export const nextTurn = (): Promise<void> => new Promise(queue);

/** Turns true, and stays so, for one caller at a time: many slow things then mount without a freeze. */
export function useTurn(isWanted: boolean): boolean {
  const [hasCome, setHasCome] = useState(false);
  useEffect(() => {
    if (!isWanted || hasCome) return undefined;
    const take = (): void => startTransition(() => setHasCome(true));
    queue(take);
    return () => void waiting.delete(take);
  }, [isWanted, hasCome]);
  return hasCome;
}
