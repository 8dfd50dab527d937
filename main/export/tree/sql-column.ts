import { matchLevels } from '#main/engine/predict/match-levels.ts';
import { DEFAULT_MISSING } from '#shared/model/reading.ts';
import type { Feature } from '#shared/model/tree.ts';
import { sqlDouble, sqlInstant, sqlName, sqlText } from './sql-literals.ts';

const MARKERS = ['', ...DEFAULT_MISSING];
const FOLDED_MARKERS = MARKERS.map((marker) => marker.toLowerCase());
const WHOLE_NUMBER = /^(-?\d+)(?:\.0+)?$/;
const ASCII = /^\p{ASCII}*$/u;

const list = (texts: string[]): string => texts.map(sqlText).join(', ');

/** Tests of one column that mean the same in SQLite and PostgreSQL, whatever its declared type. */
export class SqlColumn {
  readonly #feature: Feature;
  /** Qualified, or SQLite would take the name of an absent column for a string. */
  readonly #name: string;
  readonly #text: string;
  readonly #keepsCase: boolean;
  readonly #spellings: string[][];

  constructor(feature: Feature) {
    const { name, levels } = feature;
    this.#feature = feature;
    this.#name = `data.${sqlName(name)}`;
    this.#text = `TRIM(CAST(${this.#name} AS TEXT))`;
    this.#keepsCase = new Set(levels.map((level) => level.toLowerCase())).size < levels.length;
    this.#spellings = spellingsOf(levels);
  }

  /** Whether some level in another letter case would be matched by Coppice and not here. */
  get mindsCase(): boolean {
    const folds = (level: string): boolean => {
      const foreign = level.replaceAll(/\p{ASCII}/gu, '');
      return foreign.toLowerCase() === foreign.toUpperCase();
    };
    return this.#keepsCase || !this.#feature.levels.every(folds);
  }

  /** PostgreSQL's NaN is caught by its text. */
  isMissing(not = false): string {
    const { type, levels } = this.#feature;
    const isIn = not ? 'NOT IN' : 'IN';
    if (type === 'number' || type === 'date')
      return `COALESCE(LOWER(${this.#text}), '') ${isIn} (${list(FOLDED_MARKERS)})`;
    const markers = MARKERS.filter((marker) => !levels.includes(marker));
    return `COALESCE(${this.#text}, '') ${isIn} (${list(markers)})`;
  }

  /** Text that SQLite would turn into a wrong number, or that would sort as a wrong date. */
  isUnreadable(): string | null {
    const { type } = this.#feature;
    if (type !== 'number' && type !== 'date') return null;
    const faults =
      type === 'number'
        ? [
            `LTRIM(${this.#text}, '0123456789+-.eE') <> ''`,
            `LTRIM(${this.#text}, '+-.eE') = ''`,
            `REPLACE(LOWER(${this.#text}), 'e-', '') LIKE '_%-%'`,
          ]
        : [
            `${this.#instant} || ' 00:' NOT LIKE '____-__-__ __:%'`,
            `LTRIM(SUBSTR(${this.#instant}, 11), '0123456789:. ') <> ''`,
          ];
    return `${this.isMissing(true)}\n      AND (${faults.join('\n        OR ')})`;
  }

  isAtMost(threshold: number, not: boolean): string {
    return this.#feature.type === 'date'
      ? `${this.#instant} ${not ? '>=' : '<'} ${sqlInstant(Math.floor(threshold) + 1)}`
      : `CAST(${this.#name} AS DOUBLE PRECISION) ${not ? '>' : '<='} ${sqlDouble(threshold)}`;
  }

  isAmong(codes: number[], not: boolean): string {
    const spellings = codes.flatMap((code) => this.#spellings[code]);
    const isIn = not ? 'NOT IN' : 'IN';
    if (this.#keepsCase) return `${this.#text} ${isIn} (${list(spellings)})`;
    // Beyond ASCII each database lowers letters in its own way, so it must lower both sides.
    const lowered = spellings.map((level) =>
      ASCII.test(level) ? sqlText(level.toLowerCase()) : `LOWER(${sqlText(level)})`,
    );
    return `LOWER(${this.#text}) ${isIn} (${lowered.join(', ')})`;
  }

  /** Whether a missing value could pass for one of these levels, as “NA” for “Na”. */
  resemblesMissing(codes: number[]): boolean {
    return codes.some((code) => FOLDED_MARKERS.includes(this.#feature.levels[code].toLowerCase()));
  }

  /** ISO text with a space before the time and no mark of UTC. */
  get #instant(): string {
    return `REPLACE(REPLACE(REPLACE(RTRIM(${this.#text}, 'Z'), 'T', ' '), '+00:00', ''), '+00', '')`;
  }
}

/** For each level, the ways in which a database may write it: the level 1 may be stored as 1.0. */
function spellingsOf(levels: string[]): string[][] {
  const others = levels.flatMap((level) => {
    const whole = WHOLE_NUMBER.exec(level)?.[1];
    return whole ? [whole, `${whole}.0`] : [];
  });
  const spellings = levels.map((level) => new Set([level]));
  matchLevels(levels, others).forEach((code, at) => spellings[code]?.add(others[at]));
  return spellings.map((each) => [...each]);
}
