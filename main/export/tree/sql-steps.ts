// Steps become a chain of common table expressions over one row, each of which names one more value.
// A date is text of a fixed width, which both databases compare and cut alike.

import type { Expression } from '#shared/formula/check.ts';
import { columnsOf } from '#shared/formula/parse.ts';
import type { Feature } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import type { ExportedSteps, TypedStep } from './exported-steps.ts';
import { oneLine, type CellRules } from './exported.ts';
import { SqlColumn, sqlDouble, sqlText } from './sql-column.ts';

type Call = Extract<Expression, { kind: 'call' }>;

const double = (value: string): string => `CAST(${value} AS DOUBLE PRECISION)`;
const part = (date: string, at: number, length = 2): string =>
  `CAST(SUBSTR(${date}, ${at}, ${length}) AS INTEGER)`;
/** Before 3.46, SQLite's parser gave up on deeply nested expressions. */
const LONGEST_INLINE = 120;
const NAME = /^v\d+$/;
/** Both databases print such a number as Coppice does. */
const PLAIN_NUMBER = /^(?!-?0\.0000)(?=.{1,15}$)-?\d+(?:\.\d+)?$/;
/** The logarithms of the largest number, and of the smallest that PostgreSQL gives without an error. */
const [LN_LARGEST, LN_SMALLEST] = ['709.78', '-744'];

export class SqlSteps {
  /** Of the raw table, by name. */
  readonly #raw: Map<string, SqlColumn>;
  readonly #features: Map<string, Feature>;
  readonly #rules: CellRules;
  /** Each prepared column's value. A raw column has none until a step reads it. */
  readonly #values = new Map<string, string>();
  /** The raw name of each column whose values no step has changed. */
  readonly #unchanged: Map<string, string>;
  readonly #letters: string[];
  readonly #lines: string[] = [];
  #count = 0;

  constructor({ raw, steps }: ExportedSteps, features: Feature[], rules: CellRules) {
    this.#rules = rules;
    this.#features = new Map(raw.map((each) => [each.name, each]));
    this.#raw = new Map(raw.map((each) => [each.name, new SqlColumn(each, rules)]));
    this.#unchanged = new Map(raw.map(({ name }) => [name, name]));
    this.#letters = foreignCapitals(JSON.stringify([steps, raw.map(({ levels }) => levels)]));
    for (const step of steps) this.#take(step, features);
  }

  /** Puts an expression where it can use the steps' values. */
  around(expression: string): string {
    if (this.#count === 0) return expression;
    const chain = this.#lines.join('\n').replace(/,$/, '');
    const query = `(WITH\n${chain}\n  SELECT ${expression} FROM s${this.#count})`;
    const guards = [...this.#raw.values()].flatMap((each) => each.isUnreadable() ?? []);
    if (guards.length === 0) return query;
    return `CASE\n${guards.map((test) => `    WHEN ${test} THEN NULL\n`).join('')}  ELSE ${query} END`;
  }

  columnFor(feature: Feature): SqlColumn {
    const rawName = this.#unchanged.get(feature.name);
    if (rawName !== undefined) return new SqlColumn({ ...feature, name: rawName }, this.#rules);
    const type = feature.type === 'time' ? 'number' : feature.type;
    return new SqlColumn({ ...feature, type }, this.#rules, this.#values.get(feature.name));
  }

  #take(step: TypedStep, features: Feature[]): void {
    const { name } = step;
    if (step.kind === 'rename') {
      for (const byName of [this.#values, this.#unchanged]) {
        const held = byName.get(step.column);
        byName.delete(step.column);
        if (held !== undefined) byName.set(name, held);
      }
      return;
    }
    this.#lines.push(
      `    -- ${oneLine(step.kind === 'derive' ? `${name} = ${step.formula}` : name)}`,
    );
    if (this.#readsInfinity(step)) throw new InputError('sql-step', { column: name, part: '∞' });
    const value =
      step.kind === 'derive' ? this.#derived(step.expression) : this.#recoded(step, features);
    this.#values.set(name, this.#bind(value));
    this.#unchanged.delete(name);
  }

  #readsInfinity(step: TypedStep): boolean {
    return (step.kind === 'derive' ? columnsOf(step.formula) : [step.name]).some((name) =>
      this.#features.get(this.#unchanged.get(name)!)?.notation?.conversions?.includes('infinity'),
    );
  }

  #derived(expression: Expression): string {
    const value = this.#named(this.#write(expression));
    if (expression.type === 'condition')
      return `CASE WHEN ${value} THEN 'true' WHEN NOT ${value} THEN 'false' END`;
    if (expression.type === 'text') return `CASE WHEN TRIM(${value}) <> '' THEN ${value} END`;
    return expression.type === 'date'
      ? value
      : `CASE WHEN ABS(${value}) <= 1.79e308 THEN ${value} END`;
  }

  #recoded(
    { name, type, names }: Extract<TypedStep, { kind: 'recode' }>,
    features: Feature[],
  ): string {
    const value = this.#column(name);
    const whens = names.map(([old, given]) => {
      const tested = typeof old === 'number' ? sqlDouble(old) : sqlText(old);
      return `WHEN ${tested} THEN ${sqlText(given)} `;
    });
    const levels = features.flatMap((feature) => feature.levels);
    const isLong = (level: string) => String(Number(level)) === level && !PLAIN_NUMBER.test(level);
    if (type === 'number' && levels.some(isLong))
      throw new InputError('sql-step', { column: name, part: levels.find(isLong)! });
    const [tested, kept] =
      type === 'number'
        ? [value, withoutZero(this.#named(`CAST(${value} + 0 AS TEXT)`))]
        : [this.#loose(value), value];
    return whens.length > 0 ? `CASE ${tested} ${whens.join('')}ELSE ${kept} END` : kept;
  }

  #column(name: string): string {
    const known = this.#values.get(name);
    if (known !== undefined) return known;
    const rawName = this.#unchanged.get(name)!;
    const value = this.#named(this.#raw.get(rawName)!.value());
    this.#values.set(name, value);
    return value;
  }

  #write(node: Expression): string {
    if (node.kind === 'call') {
      const value = this.#call(node);
      return value.length > LONGEST_INLINE ? this.#named(value) : value;
    }
    if (node.kind === 'column') {
      const value = this.#column(node.name);
      if (node.type !== 'condition') return value;
      return `CASE LOWER(${value}) WHEN 'true' THEN 1 = 1 WHEN 'false' THEN 1 = 0 END`;
    }
    const { value, type } = node;
    if (typeof value === 'string') return `CAST(${sqlText(value)} AS TEXT)`;
    if (type !== 'date') return double(sqlDouble(value));
    return `CAST('${new Date(value).toISOString().replace('T', ' ').slice(0, -1)}' AS TEXT)`;
  }

  #call({ name, args }: Call): string {
    const given = args.map((arg) => this.#write(arg));
    const [x, y, z] = given;
    const named = (): string[] => given.map((each) => this.#named(each));
    switch (name) {
      case '+':
      case '-':
      case '*':
      case '<':
      case '<=':
      case '>':
      case '>=':
      case 'and':
      case 'or':
        return `(${x} ${name.toUpperCase()} ${y})`;
      case '=':
      case '!=':
        return `(${(args[0].type === 'text' ? given.map((each) => this.#loose(each)) : given).join(` ${name} `)})`;
      case '/':
        return `(${x} / NULLIF(${y}, 0))`;
      case '^':
        return power(...(named() as [string, string]));
      case 'negate':
        return `(- ${x})`;
      case 'not':
        return `(NOT ${x})`;
      case 'if':
        return `CASE ${x} WHEN 1 = 1 THEN ${y} WHEN 1 = 0 THEN ${z} END`;
      case 'missing':
        return `(${x} IS NULL)`;
      case 'abs':
      case 'floor':
        return `${name.toUpperCase()}(${x})`;
      case 'ln':
      case 'log10':
      case 'sqrt': {
        const [a] = named();
        return `CASE WHEN ${a} ${name === 'sqrt' ? '>=' : '>'} 0 THEN ${name.toUpperCase()}(${a}) END`;
      }
      case 'round':
        return this.#round(this.#named(x), this.#named(y ?? double('0')));
      case 'min':
      case 'max':
        return named().reduce((a, b) => {
          const [lower, higher] = name === 'min' ? [a, b] : [b, a];
          return this.#named(
            `CASE WHEN ${a} <= ${b} THEN ${lower} WHEN ${a} > ${b} THEN ${higher} END`,
          );
        });
      case 'year':
        return double(part(x, 1, 4));
      case 'month':
        return double(part(x, 6));
      case 'hour':
        return double(part(x, 12));
      case 'weekday':
        return double(`(${this.#dayNumber(this.#named(x))} + 2) % 7 + 1`);
      case 'days': {
        const [from, to] = named().map((date) => this.#milliseconds(date));
        return `((${to} - ${from}) / 86400000)`;
      }
      case 'contains': {
        const [whole, sought] = given.map((each) => this.#folded(each));
        // The databases share no function that finds a text, but removing one shows that it was there.
        return `((REPLACE(${whole}, ${sought}, '') = ${whole}) = (${sought} = ''))`;
      }
    }
  }

  /** Not ROUND, which takes halves to the even side in PostgreSQL. */
  #round(value: string, digits: string): string {
    const scale = this.#named(
      `CASE WHEN ABS(${digits}) < 300 THEN POWER(10, ABS(FLOOR(${digits}))) END`,
    );
    const size = `CASE WHEN ${digits} < 0 THEN FLOOR(ABS(${value}) / ${scale} + 0.5) * ${scale} ELSE FLOOR(ABS(${value}) * ${scale} + 0.5) / ${scale} END`;
    return `(SIGN(${value}) * ${size})`;
  }

  /** Days since 1 March of the year 0, a Wednesday. A year that starts in March ends with its leap day. */
  #dayNumber(date: string): string {
    const months = this.#named(`${part(date, 1, 4)} * 12 + ${part(date, 6)} - 3`);
    const years = `${months} / 12`;
    const leapDays = `${years} / 4 - ${years} / 100 + ${years} / 400`;
    return `(${years} * 365 + ${leapDays} + (${months} % 12 * 153 + 2) / 5 + ${part(date, 9)} - 1)`;
  }

  #milliseconds(date: string): string {
    const seconds = `${part(date, 12)} * 3600 + ${part(date, 15)} * 60 + ${part(date, 18)}`;
    return this.#named(
      `(${double(this.#dayNumber(date))} * 86400 + ${seconds}) * 1000 + ${part(date, 21, 3)}`,
    );
  }

  /** SQLite lowers only ASCII, so the other capitals that the steps know of are lowered one by one. */
  #folded(text: string): string {
    if (this.#rules.keepCase) return this.#named(text);
    return this.#letters.reduce(
      (value, letter) => this.#named(`REPLACE(${value}, '${letter}', '${letter.toLowerCase()}')`),
      this.#named(`LOWER(${text})`),
    );
  }

  #loose(text: string): string {
    return this.#named(withoutZero(this.#folded(text)));
  }

  /** A value that is used twice is written once. */
  #named(value: string): string {
    return NAME.test(value) ? value : this.#bind(value);
  }

  /** OFFSET keeps a database from copying the value into each use. */
  #bind(value: string): string {
    const [before, at] = [this.#count, ++this.#count];
    const select = before === 0 ? `${value} AS v1` : `*, ${value} AS v${at} FROM s${before}`;
    this.#lines.push(`    s${at} AS (SELECT ${select} LIMIT 1 OFFSET 0),`);
    return `v${at}`;
  }
}

/** 1 for 1.0. */
function withoutZero(text: string): string {
  const whole = `SUBSTR(${text}, 1, LENGTH(${text}) - 2)`;
  return `CASE WHEN LTRIM(${text}, '-0123456789') = '.0' THEN ${whole} ELSE ${text} END`;
}

/** NULL where SQLite would give an infinity, and PostgreSQL an error. */
function power(base: string, exponent: string): string {
  const size = `${exponent} * LN(ABS(NULLIF(${base}, 0)))`;
  const isUndefined = `${base} = 0 AND ${exponent} < 0 OR ${base} < 0 AND ${exponent} <> FLOOR(${exponent})`;
  return `CASE WHEN ${isUndefined} OR ${size} > ${LN_LARGEST} THEN NULL WHEN ${size} < ${LN_SMALLEST} THEN 0.0 ELSE POWER(${base}, ${exponent}) END`;
}

/** The capitals of the letters beyond ASCII in a text. */
function foreignCapitals(text: string): string[] {
  const letters = text.match(/(?!\p{ASCII})\p{Cased_Letter}/gu) ?? [];
  return [...new Set(letters.flatMap((letter) => [letter, letter.toUpperCase()]))].filter(
    (letter) => /^\P{ASCII}$/u.test(letter) && letter !== letter.toLowerCase(),
  );
}
