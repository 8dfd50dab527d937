import type { FunctionName } from '#shared/formula/functions.ts';
import { columnReference } from '#shared/formula/parse.ts';

export type Suggestion =
  { kind: 'column'; name: string } | { kind: 'function'; name: FunctionName };

/** The name that is being typed, and the stretch of the formula that completing it replaces. */
export interface Word {
  typed: string;
  from: number;
  to: number;
  isBracketed: boolean;
}

/** Text, a bracketed name, a number or a bare name. The first two may be unfinished. */
const TOKEN = /"(?:[^"\\]|\\.)*"?|\[(?:[^\]]|\]\])*\]?|\d[\w.]*|[\p{L}_][\p{L}\p{M}\p{N}_.]*/gu;

/** Undefined where the caret is not at the end of a name, or in one that is still open. */
export function wordAt(formula: string, caret: number): Word | undefined {
  const last = [...formula.slice(0, caret).matchAll(TOKEN)].at(-1);
  if (!last || last.index + last[0].length < caret || /^["\d]|\]$/.test(last[0])) return undefined;
  const isBracketed = last[0].startsWith('[');
  const [rest] = (isBracketed ? /^[^[\]]*\]|^/ : /^[\p{L}\p{M}\p{N}_.]*/u).exec(
    formula.slice(caret),
  )!;
  return {
    typed: last[0].slice(isBracketed ? 1 : 0),
    from: last.index,
    to: caret + rest.length,
    isBracketed,
  };
}

/** Those that contain the word, with those that start with it first. */
export function matching(all: Suggestion[], word?: Word): Suggestion[] {
  if (!word) return all;
  const typed = word.typed.toLowerCase();
  const place = ({ name }: Suggestion) => name.toLowerCase().indexOf(typed);
  return all
    .filter((each) => place(each) >= 0 && (each.kind === 'column' || !word.isBracketed))
    .toSorted((a, b) => Math.sign(place(a)) - Math.sign(place(b)));
}

export const spellingOf = ({ kind, name }: Suggestion): string =>
  kind === 'column' ? columnReference(name) : `${name}(`;
