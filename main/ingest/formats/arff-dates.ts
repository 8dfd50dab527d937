/** The letters of Java's SimpleDateFormat that name a part of a moment. */
const PARTS: Partial<Record<string, string>> = {
  y: 'year',
  M: 'month',
  d: 'day',
  H: 'hour',
  h: 'hour',
  m: 'minute',
  s: 'second',
  S: 'millisecond',
  a: 'half',
  E: 'weekday',
  X: 'zone',
  Z: 'zone',
};
const PIECE = /'[^']*'|([A-Za-z])\1*|./g;
const FIELD = /^[A-Za-z]/;

/**
 * Respells dates of this pattern so that their parts cannot be mistaken. Undefined for a pattern
 * with no year, or with parts such as the week, which leaves the cells to speak for themselves.
 */
export function dateSpeller(pattern: string): ((text: string) => string) | undefined {
  const pieces: string[] = pattern.match(PIECE) ?? [];
  const parts = pieces.filter((piece) => FIELD.test(piece)).map((piece) => PARTS[piece[0]]);
  if (!parts.includes('year') || parts.includes(undefined)) return undefined;
  if (new Set(parts).size < parts.length) return undefined;
  const sources = pieces.map((piece, index) =>
    FIELD.test(piece)
      ? `(?<${PARTS[piece[0]]}>${fieldSource(piece, FIELD.test(pieces[index + 1] ?? ''))})`
      : (piece.replace(/^'(.*)'$/, '$1') || "'").replace(/[^\w\s]/g, '\\$&'),
  );
  const expression = new RegExp(`^${sources.join('')}$`);
  return (text) => {
    const found = expression.exec(text)?.groups;
    return found ? spelled(found) : text;
  };
}

/** Only a number that another follows at once has a fixed width. */
function fieldSource(field: string, isAbutting: boolean): string {
  if (/^[XZ]/.test(field)) return String.raw`Z|[+-]\d\d(?::?\d\d)?`;
  if (/^(?:MMM|[aE])/.test(field)) return '[A-Za-z]+';
  return isAbutting ? `\\d{${field.length}}` : '\\d+';
}

/** As in POSIX, and as for dates in text. */
const CENTURY_PIVOT = 69;

function spelled(parts: Partial<Record<string, string>>): string {
  const { year = '', month = '1', day = '1', hour, half = '', zone = '' } = parts;
  const { minute = '0', second = '0', millisecond = '0' } = parts;
  const full = year.length === 2 ? `${+year < CENTURY_PIVOT ? 20 : 19}${year}` : year;
  const date = /^\d/.test(month) ? `${full}-${month}-${day}` : `${day} ${month} ${full}`;
  if (hour === undefined) return date;
  const seconds = `${second.padStart(2, '0')}.${millisecond.padStart(3, '0')}`;
  return `${date} ${hour}:${minute.padStart(2, '0')}:${seconds}${half}${zone}`;
}
