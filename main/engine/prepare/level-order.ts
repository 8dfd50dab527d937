const DECIMAL = /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;

/** Positions of the levels in sorted order: by number if all are numbers, else by code point. */
export function levelOrder(levels: readonly string[]): number[] {
  const positions = levels.map((_, position) => position);
  const byName = (a: number, b: number): number => compareCodePoints(levels[a], levels[b]);
  if (!levels.every((level) => DECIMAL.test(level))) return positions.toSorted(byName);
  return positions.toSorted((a, b) => Number(levels[a]) - Number(levels[b]) || byName(a, b));
}

export function sortLevels(levels: readonly string[]): string[] {
  return levelOrder(levels).map((position) => levels[position]);
}

// The < operator compares UTF-16 units, which puts emoji before some letters.
function compareCodePoints(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
