import { formatCount } from '../../formatting/numbers.ts';

const NAMES_SHOWN = 8;
const conjunction = new Intl.ListFormat('en-GB');

export const quote = (text: string): string => `“${text}”`;

/** A class that its file wrote in quotes, as Weka does, needs no second pair. */
export const quoteClass = (label: string): string =>
  /^(['"]).+\1$/.test(label) ? label : quote(label);

/** “1 row”, “1,204 rows”. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  const figure = formatCount(count);
  return `${figure} ${figure === '1' ? singular : plural}`;
}

/** Quotes the first few names and counts the rest. */
export function listed(names: readonly string[], total = names.length, most = NAMES_SHOWN): string {
  const shown = names.slice(0, most).map(quote);
  const rest = total - shown.length;
  return conjunction.format(rest > 0 ? [...shown, `${rest.toLocaleString('en')} more`] : shown);
}
