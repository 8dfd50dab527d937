import { startTransition, useEffect, useState } from 'react';

const TURN_MS = 40;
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

/** Turns true, and stays so, for one caller at a time: many slow things then mount without a freeze. */
export function useTurn(isWanted: boolean): boolean {
  const [hasCome, setHasCome] = useState(false);
  useEffect(() => {
    if (!isWanted || hasCome) return undefined;
    const take = (): void => startTransition(() => setHasCome(true));
    waiting.add(take);
    timer ??= setInterval(serveNext, TURN_MS);
    return () => void waiting.delete(take);
  }, [isWanted, hasCome]);
  return hasCome;
}
