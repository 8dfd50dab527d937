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
