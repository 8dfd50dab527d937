import type { Warning } from '#shared/model/warnings.ts';

export interface ColumnName {
  name: string;
  warning?: Warning;
}

export function positionalName(index: number): string {
  return `column${index + 1}`;
}

/** Blank and repeated names get new ones, which never take a name that another column has. */
export function nameColumns(header: string[]): ColumnName[] {
  const written = header.map((name) => name.replace(/\s*[\r\n]\s*/g, ' ').normalize());
  const taken = new Set(written);
  const seen = new Set(['']);
  return written.map((original, index) => {
    if (!seen.has(original)) {
      seen.add(original);
      return { name: original };
    }
    const stem = original || positionalName(index);
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem}_${copy}`;
    taken.add(name);
    const params = { original, name, position: index + 1 };
    return { name, warning: { code: 'renamed-column', params } };
  });
}

/**
 * Gives a model's name to the one column that spells it otherwise: in another letter case, or with
 * other spaces, dots, dashes or underscores. An exact name always wins.
 */
export function matchNames(columns: ColumnName[], wanted: readonly string[]): ColumnName[] {
  const [present, sought] = [new Set(columns.map(({ name }) => name)), new Set(wanted)];
  const lacking = groupByBareName([...sought].filter((name) => !present.has(name)));
  if (lacking.size === 0) return columns;
  const spare = groupByBareName([...present].filter((name) => !sought.has(name)));
  return columns.map((column) => {
    const { name: original } = column;
    const [name, ...rivals] = lacking.get(bareName(original)) ?? [];
    const [only, ...others] = spare.get(bareName(original)) ?? [];
    if (name === undefined || only !== original || rivals.length + others.length > 0) return column;
    return { name, warning: { code: 'matched-column', params: { original, name } } };
  });
}

/** Between digits a mark matters: “Q1.1” is not “Q11”. */
function bareName(name: string): string {
  const folded = name.normalize('NFKC').toLowerCase();
  return folded.replaceAll(/[\s._-]+/g, ' ').replaceAll(/(?<!\d) | (?!\d)/g, '');
}

function groupByBareName(names: string[]): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const name of names)
    groups.set(bareName(name), [...(groups.get(bareName(name)) ?? []), name]);
  return groups;
}
