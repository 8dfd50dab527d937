import { matchLevels, OTHER_SPELLING } from '#main/engine/data/levels.ts';
import { type NumericType, isNumericType } from '#shared/model/columns.ts';
import type { Feature } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { type CellRules, numberWordsOf } from './exported.ts';

const WHOLE_NUMBER = /^(-?\d+)(?:\.0+)?$/;
const ASCII = /^\p{ASCII}*$/u;

const list = (texts: string[]): string => texts.map(sqlText).join(', ');

/** Beyond ASCII each database lowers letters in its own way, so it must lower both sides. */
const loweredList = (texts: string[]): string =>
  texts
    .map((text) => (ASCII.test(text) ? sqlText(text.toLowerCase()) : `LOWER(${sqlText(text)})`))
    .join(', ');

/** Tests of one column that mean the same in SQLite and PostgreSQL, whatever its declared type. */
export class SqlColumn {
  readonly #feature: Feature;
  /** Qualified, or SQLite would take the name of an absent column for a string. */
  readonly #name: string;
  readonly #text: string;
  readonly #isComputed: boolean;
  readonly #rules: CellRules;
  readonly #keepsCase: boolean;
  readonly #spellings: string[][];

  /** `computed` names a value that steps worked out, which is well formed and missing only where NULL. */
  constructor(feature: Feature, rules: CellRules, computed?: string) {
    const { name, levels } = feature;
    this.#feature = feature;
    this.#isComputed = computed !== undefined;
    this.#name = computed ?? `data.${sqlName(name)}`;
    this.#text = computed ?? `TRIM(CAST(${this.#name} AS TEXT))`;
    this.#rules = rules;
    this.#keepsCase =
      rules.keepCase || new Set(levels.map((level) => level.toLowerCase())).size < levels.length;
    this.#spellings = spellingsOf(levels);
  }

  /** Whether some level in another letter case would be matched by Coppice and not here. */
  get mindsCase(): boolean {
    const folds = (level: string): boolean => {
      const foreign = level.replaceAll(/\p{ASCII}/gu, '');
      return foreign.toLowerCase() === foreign.toUpperCase();
    };
    return !this.#rules.keepCase && (this.#keepsCase || !this.#feature.levels.every(folds));
  }

  /** For steps to read: a double, a date as text of a fixed width, or a level. NULL where it is missing. */
  value(): string {
    const { type, levels } = this.#feature;
    const absent = [this.isMissing(), this.isUnreadable() ?? []].flat().toReversed();
    const whens = absent.map((test) => `WHEN ${test} THEN NULL `).join('');
    if (type === 'date') {
      const padding = `SUBSTR('0000-00-00 00:00:00.000', LENGTH(${this.#instant}) + 1)`;
      return `CASE ${whens}ELSE SUBSTR(${this.#instant} || ${padding}, 1, 23) END`;
    }
    if (isNumericType(type)) return `CASE ${whens}ELSE ${this.#number} END`;
    const respelt = levels.flatMap((level, code) =>
      this.#spellings[code].some((each) => OTHER_SPELLING.has(each.toLowerCase()))
        ? `WHEN ${this.isAmong([code], false)} THEN ${sqlText(level)} `
        : [],
    );
    return `CASE ${whens}${respelt.join('')}ELSE ${this.#text} END`;
  }

  isMissing(not = false): string {
    if (this.#isComputed) return `${this.#name} IS ${not ? 'NOT NULL' : 'NULL'}`;
    const { missingNumbers } = this.#rules;
    if (this.#feature.type !== 'number' || missingNumbers.length === 0) return this.#isMarker(not);
    const byValue = `${this.#number} ${not ? 'NOT IN' : 'IN'} (${missingNumbers.map(sqlDouble).join(', ')})`;
    return `(${this.#isMarker(not)} ${not ? 'AND' : 'OR'} ${byValue})`;
  }

  /** Text that SQLite would turn into a wrong number, or that would sort as a wrong date. */
  isUnreadable(): string | null {
    const { type } = this.#feature;
    if (!isNumericType(type) || this.#isComputed) return null;
    const faults = this.#faults(type);
    return `${this.#isMarker(true)}\n      AND (${faults.join('\n        OR ')})`;
  }

  isAtMost(threshold: number, not: boolean): string {
    return this.#feature.type === 'date'
      ? `${this.#instant} ${not ? '>=' : '<'} ${sqlInstant(Math.floor(threshold) + 1)}`
      : `${this.#number} ${not ? '>' : '<='} ${sqlDouble(threshold)}`;
  }

  isAmong(codes: number[], not: boolean): string {
    const spellings = codes.flatMap((code) => this.#spellings[code]);
    const isIn = not ? 'NOT IN' : 'IN';
    if (this.#keepsCase) return `${this.#text} ${isIn} (${list(spellings)})`;
    return `LOWER(${this.#text}) ${isIn} (${loweredList(spellings)})`;
  }

  /** Whether a missing value could pass for one of these levels, as “NA” for “Na”. */
  resemblesMissing(codes: number[]): boolean {
    const folded = new Set(this.#levelMarkers.map((marker) => marker.toLowerCase()));
    return codes.some((code) =>
      this.#spellings[code].some((level) => folded.has(level.toLowerCase())),
    );
  }

  #faults(type: NumericType): string[] {
    if (type === 'date')
      return [
        `${this.#instant} || ' 00:' NOT LIKE '____-__-__ __:%'`,
        `LTRIM(SUBSTR(${this.#instant}, 11), '0123456789:. ') <> ''`,
      ];
    if (type === 'time')
      return [
        `${this.#afterHours} IN (${this.#text}, '')`,
        `${this.#afterHours} NOT LIKE ':__' AND ${this.#afterHours} NOT LIKE ':__:__%'`,
        `LTRIM(${this.#text}, '0123456789:.') <> ''`,
      ];
    return [
      `LTRIM(${this.#figure}, '0123456789+-.eE') <> ''`,
      `LTRIM(${this.#figure}, '+-.eE') = ''`,
      `REPLACE(LOWER(${this.#figure}), 'e-', '') LIKE '_%-%'`,
    ];
  }

  /** PostgreSQL's NaN is caught by its text. */
  #isMarker(not: boolean): string {
    const { type, notation } = this.#feature;
    const isIn = not ? 'NOT IN' : 'IN';
    const numericMarkers = [...this.#rules.numericMarkers, ...(notation?.marks ?? [])];
    return isNumericType(type)
      ? `COALESCE(LOWER(${this.#text}), '') ${isIn} (${loweredList(numericMarkers)})`
      : `COALESCE(${this.#text}, '') ${isIn} (${list(this.#levelMarkers)})`;
  }

  get #levelMarkers(): string[] {
    const { markers, missingNumbers } = this.#rules;
    const numbers = missingNumbers.flatMap((value) =>
      Number.isInteger(value) ? [`${value}`, `${value}.0`] : `${value}`,
    );
    return [...new Set([...markers, ...numbers])].filter(
      (marker) => !this.#feature.levels.includes(marker),
    );
  }

  get #number(): string {
    const double = (text: string): string => `CAST(${text} AS DOUBLE PRECISION)`;
    const [text, rest] = [this.#text, this.#afterHours];
    if (this.#feature.type === 'time') {
      const hours = double(`SUBSTR(${text}, 1, LENGTH(${text}) - LENGTH(${rest}))`);
      const [minutes, seconds] = [`SUBSTR(${rest}, 2, 2)`, `'0' || SUBSTR(${rest}, 5)`].map(double);
      return `(${hours} * 3600 + ${minutes} * 60 + ${seconds})`;
    }
    // Text would round a stored number, so it is used only where the column needs it.
    if (this.#feature.notation?.units) return double(this.#figure);
    return this.#ifWord(String, double(this.#name));
  }

  /** A number's text without its unit, and with a figure for each word that stands for one. */
  get #figure(): string {
    const units = this.#feature.notation?.units ?? [];
    const bare = units.reduce(
      (text, unit) => `TRIM(REPLACE(${text}, ${sqlText(unit)}, ' '))`,
      this.#text,
    );
    return this.#ifWord((value) => `'${value}'`, bare);
  }

  #ifWord(write: (value: number) => string, otherwise: string): string {
    const whens = numberWordsOf(this.#feature).map(
      ([word, value]) => `WHEN ${sqlText(word)} THEN ${write(value)} `,
    );
    if (whens.length === 0) return otherwise;
    return `CASE LOWER(${this.#text}) ${whens.join('')}ELSE ${otherwise} END`;
  }

  /** “:30:15” of “26:30:15”. */
  get #afterHours(): string {
    return `LTRIM(${this.#text}, '0123456789')`;
  }

  /** ISO text with a space before the time and no mark of UTC. */
  get #instant(): string {
    return `REPLACE(REPLACE(REPLACE(RTRIM(${this.#text}, 'Z'), 'T', ' '), '+00:00', ''), '+00', '')`;
  }
}

/** For each level, the ways in which a database may write it: the level 1 may be stored as 1.0 or true. */
function spellingsOf(levels: string[]): string[][] {
  const others = levels.flatMap((level) => {
    const whole = WHOLE_NUMBER.exec(level)?.[1];
    const other = OTHER_SPELLING.get(whole ?? level.toLowerCase());
    return [...(whole ? [whole, `${whole}.0`] : []), ...(other ? [other] : [])];
  });
  const spellings = levels.map((level) => new Set([level]));
  matchLevels(levels, others).forEach((code, at) => spellings[code]?.add(others[at]));
  return spellings.map((each) => [...each]);
}

/** Every SQLite reads a number this short as the nearest double. */
const SHORT_NUMBER = /^-?\d{1,11}(?:\.\d{1,4})?$/;
/** The largest power of two that both databases read as a 64-bit integer. */
const LARGEST_SHIFT = 62;

export const sqlText = (text: string): string => enclosed(text, "'");
export const sqlName = (name: string): string => enclosed(name, '"');

function enclosed(text: string, mark: string): string {
  if (text.includes('\0')) throw new InputError('sql-null-character', {});
  return mark + text.replaceAll(mark, mark + mark) + mark;
}

/** SQLite can misread a long decimal by one bit, but scaling an integer by twos is exact. */
export function sqlDouble(value: number): string {
  if (SHORT_NUMBER.test(String(value))) return String(value);
  let whole = value;
  let shift = 0;
  for (; !Number.isInteger(whole); shift--) whole *= 2;
  for (; !Number.isSafeInteger(whole); shift++) whole /= 2;
  let scaling = '';
  for (let left = Math.abs(shift); left > 0; left -= LARGEST_SHIFT)
    scaling += ` ${shift < 0 ? '/' : '*'} ${1n << BigInt(Math.min(left, LARGEST_SHIFT))}`;
  return `/* ${value} */ CAST(${whole} AS DOUBLE PRECISION)${scaling}`;
}

/** With no trailing zeros, so that it sorts no later than any other spelling of the instant. */
function sqlInstant(milliseconds: number): string {
  const written = new Date(milliseconds).toISOString().replace('T', ' ');
  return sqlText(written.replace(/(?:(?: 00:00)?:00)?\.000Z$|0*Z$/, ''));
}
