import type { ReactNode } from 'react';
import { useTurn } from './use-turn.ts';

/** Mounts something slow apart from whatever else is being drawn. */
export function InTurn({ children, meanwhile }: { children: ReactNode; meanwhile?: ReactNode }) {
  return useTurn(true) ? children : meanwhile;
}
