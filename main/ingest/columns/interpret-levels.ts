import { MISSING_CODE } from '#main/engine/data/table.ts';
import type { Warning } from '#shared/model/warnings.ts';
import { parseNumber } from '../cells/numbers.ts';
import type { ColumnRules, Tally } from './column-rules.ts';

const FEWEST_ROWS_OF_TEXT = 50;
const MERGES_QUOTED = 3;

interface Levels {
  type: 'category' | 'text';
  levels: string[];
  /** For each text of the tally, its position in `levels` or MISSING_CODE. */
  recoding: Int32Array;
  warnings: Warning[];
}

export function interpretLevels(tally: Tally, rules: ColumnRules): Levels {
  const texts = tally.texts.map((text) => presentText(text.normalize(), rules));
  const type = levelType(texts, tally.counts, rules);
  const keepsCase = rules.keepCase || (type === 'text' && !rules.levels);
  const respellings = keepsCase ? new Map<string, string>() : respell(texts, tally.counts, rules);
  const codes = new Map<string, number>();
  const recoding = Int32Array.from(texts, (text) => {
    if (text === null) return MISSING_CODE;
    const level = respellings.get(text) ?? text;
    if (!codes.has(level)) codes.set(level, codes.size);
    return codes.get(level)!;
  });
  const examples = [...respellings].slice(0, MERGES_QUOTED).map(([from, to]) => ({ from, to }));
  const params = { column: rules.name, examples, total: respellings.size };
  const warnings: Warning[] = examples.length > 0 ? [{ code: 'merged-levels', params }] : [];
  const levels = [...codes.keys()];
  if (type === 'category') warnings.push(...lookalikes(levels, rules));
  return { type, levels, recoding, warnings };
}

/** “yes” and “yes.” may be two things, so they stay apart, but the user should know. */
function lookalikes(levels: string[], { name }: ColumnRules): Warning[] {
  const seen = new Map<string, string>();
  for (const level of levels) {
    const bare = level.normalize('NFKC').replace(/\.$|[\s\p{Cf}]/gu, '');
    const other = seen.get(bare);
    if (other)
      return [{ code: 'similar-levels', params: { column: name, levels: [other, level] } }];
    seen.set(bare, level);
  }
  return [];
}

function presentText(text: string, { missing, decimal, fileDecimal }: ColumnRules): string | null {
  const isMissing =
    missing.matches(text) ||
    (missing.hasValues && missing.matchesValue(parseNumber(text, decimal ?? fileDecimal)));
  return isMissing ? null : text;
}

function levelType(texts: (string | null)[], counts: number[], rules: ColumnRules): Levels['type'] {
  if (rules.type === 'category' || rules.type === 'text') return rules.type;
  const present = counts.filter((_, code) => texts[code] !== null);
  const rows = present.reduce((sum, count) => sum + count, 0);
  return rows >= FEWEST_ROWS_OF_TEXT && present.length * 2 > rows ? 'text' : 'category';
}

/** Of spellings that differ only in letter case, a known one wins, and else the commonest. */
function respell(
  texts: (string | null)[],
  counts: number[],
  { levels = [] }: ColumnRules,
): Map<string, string> {
  const winners = new Map(levels.map((text) => [text.toLowerCase(), { text, rows: Infinity }]));
  texts.forEach((text, code) => {
    if (text !== null && counts[code] > (winners.get(text.toLowerCase())?.rows ?? 0)) {
      winners.set(text.toLowerCase(), { text, rows: counts[code] });
    }
  });
  const known = new Set(levels);
  const respellings = new Map<string, string>();
  for (const text of texts) {
    if (text === null || known.has(text)) continue;
    const winner = winners.get(text.toLowerCase())!.text;
    if (winner !== text) respellings.set(text, winner);
  }
  return respellings;
}
