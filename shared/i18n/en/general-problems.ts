import { listed, quote } from './phrases.ts';

export const generalProblems = {
  cancelled: (_: object) => 'Cancelled. Nothing was changed.',
  unexpected: (p: { detail: string }) =>
    `Coppice met an error of its own: ${p.detail}. Your saved work is unchanged; try again.`,
  'no-such-column': (p: { name: string; nearest: string | null; some: string[]; total: number }) =>
    `There is no column ${quote(p.name)}. ` +
    (p.nearest === null
      ? `The columns are ${listed(p.some, p.total, p.some.length)}.`
      : `Did you mean ${quote(p.nearest)}?`),
};
