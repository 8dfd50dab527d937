import { listed, quote } from './phrases.ts';

export const generalProblems = {
  cancelled: (_: object) => 'Cancelled. Nothing was changed.',
  'page-reloaded': () =>
    'The window stopped working and was reloaded. Your saved work is unchanged.',
  unexpected: (p: { detail: string; stack?: string }) =>
    `Coppice met an error of its own: ${p.detail}. Your saved work is unchanged; try again. Help → Open the log has the details.`,
  'no-such-column': (p: { name: string; nearest: string | null; some: string[]; total: number }) =>
    `There is no column ${quote(p.name)}. ` +
    (p.nearest === null
      ? `The columns are ${listed(p.some, p.total, p.some.length)}.`
      : `Did you mean ${quote(p.nearest)}?`),
};
