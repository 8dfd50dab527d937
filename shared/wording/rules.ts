import type { Messages } from '../i18n/en/index.ts';
import type { Clause } from '../tree/rules.ts';
import { formatCondition, formatThreshold } from './conditions.ts';

/** “18 < Age ≤ 35”, “Embarked is one of C, Q”. */
export function formatClause(text: Messages, clause: Clause, mostLevels = Infinity): string {
  if (clause.test !== 'between') return formatCondition(text.terms, clause, mostLevels);
  const { column, type, above, atMost } = clause;
  const range = `${formatThreshold(above, type)} < ${column} ≤ ${formatThreshold(atMost, type)}`;
  return clause.orMissing ? text.terms.condition.orMissing(range) : range;
}

/** “Sex is male and (Age > 6.5 or missing)”. The root's empty rule is “All rows”. */
export function formatRule(text: Messages, rule: readonly Clause[], mostLevels = Infinity): string {
  return ruleParts(text, rule, mostLevels).join(` ${text.tree.and} `);
}

/** What stands between the “and”s. */
export function ruleParts(text: Messages, rule: readonly Clause[], mostLevels: number): string[] {
  if (rule.length === 0) return [text.tree.allRows];
  return rule.map((clause) => {
    const words = formatClause(text, clause, mostLevels);
    return clause.orMissing && rule.length > 1 ? `(${words})` : words;
  });
}
