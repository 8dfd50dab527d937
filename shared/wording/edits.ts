import type { Messages } from '../i18n/en/index.ts';
import type { EditRecord } from '../model/edits.ts';
import { mergeConditions } from '../tree/rules.ts';
import { formatTest } from './conditions.ts';
import { formatRule } from './rules.ts';

const MOST_LEVELS = 6;

/** “At the root: split on Age (≤ 30 | > 30). 2 leaves.” */
export function describeEdit(text: Messages, { kind, path, branches, leaves }: EditRecord): string {
  const words = text.edits;
  const tests = branches.map((branch) => formatTest(text.terms, branch, MOST_LEVELS));
  const split = branches.length > 0 ? `${branches[0].column} (${tests.join(' | ')})` : '';
  const rule = path.length > 0 ? formatRule(text, mergeConditions(path), MOST_LEVELS) : null;
  const deed = kind === 'regrow' ? words.regrown : words.at(rule, words.deeds[kind](split));
  return `${deed} ${text.terms.leaves(leaves)}.`;
}
