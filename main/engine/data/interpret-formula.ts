import type { Expression } from '#shared/formula/check.ts';
import { unpackLevels } from './dictionary.ts';
import { looseLevel } from './levels.ts';
import { findColumn, isNumeric, MISSING_CODE, type Table } from './table.ts';

/** Numbers, dates, and conditions as 1 and 0. NaN is missing. */
type Numbers = Float64Array;

export interface Texts {
  codes: Int32Array;
  levels: string[];
}

type Call = Extract<Expression, { kind: 'call' }>;

/** By a condition's value. */
export const CONDITION_LEVELS = ['false', 'true'];

const DAY = 86_400_000;
const clock = new Date(0);

function dateAt(time: number): Date {
  clock.setTime(time);
  return clock;
}

/** Halves go away from zero, as in a spreadsheet. */
function round(value: number, digits = 0): number {
  const scale = 10 ** Math.abs(Math.floor(digits));
  const size = Math.abs(value);
  const rounded =
    digits < 0 ? Math.floor(size / scale + 0.5) * scale : Math.floor(size * scale + 0.5) / scale;
  return value < 0 ? -rounded : rounded;
}

/** Of values that are present. With more than two, it is folded from the left. */
const OPERATIONS: Record<
  Exclude<Call['name'], 'if' | 'missing' | 'contains' | 'and' | 'or'>,
  (a: number, b: number) => number
> = {
  negate: (a) => -a,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '^': (a, b) => a ** b,
  '=': (a, b) => +(a === b),
  '!=': (a, b) => +(a !== b),
  '<': (a, b) => +(a < b),
  '<=': (a, b) => +(a <= b),
  '>': (a, b) => +(a > b),
  '>=': (a, b) => +(a >= b),
  not: (a) => 1 - a,
  abs: Math.abs,
  round,
  floor: Math.floor,
  ln: Math.log,
  log10: Math.log10,
  sqrt: Math.sqrt,
  min: Math.min,
  max: Math.max,
  year: (a) => dateAt(a).getUTCFullYear(),
  month: (a) => dateAt(a).getUTCMonth() + 1,
  weekday: (a) => dateAt(a).getUTCDay() || 7,
  hour: (a) => dateAt(a).getUTCHours(),
  days: (from, to) => (to - from) / DAY,
};

/** Works a checked formula out a whole column at a time. It never writes to an array that it is given. */
export class Interpreter {
  readonly #table: Table;
  readonly #keepCase: boolean;

  constructor(table: Table, keepCase: boolean) {
    this.#table = table;
    this.#keepCase = keepCase;
  }

  numbers(node: Expression): Numbers {
    if (node.kind === 'call') return this.#call(node);
    if (node.kind === 'constant') return this.#newNumbers().fill(Number(node.value));
    const column = this.#column(node.name);
    if (isNumeric(column)) return column.values;
    return this.#byLevel(this.texts(node), (level) => {
      const truth = CONDITION_LEVELS.indexOf(level.toLowerCase());
      return truth < 0 ? NaN : truth;
    });
  }

  texts(node: Expression): Texts {
    const { rows } = this.#table;
    if (node.kind === 'constant')
      return { codes: new Int32Array(rows), levels: [String(node.value)] };
    if (node.kind === 'column') {
      const column = this.#column(node.name);
      if (isNumeric(column)) throw new Error(`${node.name} was checked as text`);
      return { codes: column.codes, levels: unpackLevels(column.levels) };
    }
    // Only `if` gives text.
    const test = this.numbers(node.args[0]);
    const [yes, no] = [this.texts(node.args[1]), this.texts(node.args[2])];
    const codes = new Int32Array(rows).fill(MISSING_CODE);
    for (let row = 0; row < rows; row++) {
      if (test[row] === 1) codes[row] = yes.codes[row];
      else if (test[row] === 0 && no.codes[row] !== MISSING_CODE)
        codes[row] = yes.levels.length + no.codes[row];
    }
    return { codes, levels: yes.levels.concat(no.levels) };
  }

  #call({ name, args }: Call): Numbers {
    switch (name) {
      case 'if': {
        const [test, yes, no] = args.map((arg) => this.numbers(arg));
        return this.#fill((row) => (test[row] === 1 ? yes[row] : test[row] === 0 ? no[row] : NaN));
      }
      case 'missing': {
        const [values] = this.#comparable(args);
        return this.#fill((row) => +Number.isNaN(values[row]));
      }
      case 'and':
      case 'or': {
        // As in SQL, one side can decide though the other is missing.
        const deciding = +(name === 'or');
        const [a, b] = args.map((arg) => this.numbers(arg));
        return this.#fill((row) =>
          a[row] === deciding || b[row] === deciding ? deciding : a[row] * b[row],
        );
      }
      case 'contains':
        return this.#contains(this.texts(args[0]), this.texts(args[1]));
      default: {
        const operate = OPERATIONS[name];
        const [first, ...others] = this.#comparable(args);
        if (others.length === 0)
          return this.#fill((row) => (Number.isNaN(first[row]) ? NaN : operate(first[row], 0)));
        return others.reduce(
          (a, b) =>
            this.#fill((row) =>
              Number.isNaN(a[row]) || Number.isNaN(b[row]) ? NaN : operate(a[row], b[row]),
            ),
          first,
        );
      }
    }
  }

  /** Texts become numbers that are equal where the texts are. */
  #comparable(args: Expression[]): Numbers[] {
    const ids = new Map<string, number>();
    const idOf = (level: string): number => {
      const key = looseLevel(level, this.#keepCase);
      if (!ids.has(key)) ids.set(key, ids.size);
      return ids.get(key)!;
    };
    return args.map((arg) =>
      arg.type === 'text' ? this.#byLevel(this.texts(arg), idOf) : this.numbers(arg),
    );
  }

  #contains(whole: Texts, part: Texts): Numbers {
    const [wholes, parts] = [whole, part].map(({ levels }) =>
      this.#keepCase ? levels : levels.map((level) => level.toLowerCase()),
    );
    return this.#fill((row) => {
      const [a, b] = [whole.codes[row], part.codes[row]];
      return a === MISSING_CODE || b === MISSING_CODE ? NaN : +wholes[a].includes(parts[b]);
    });
  }

  #byLevel({ codes, levels }: Texts, valueOf: (level: string) => number): Numbers {
    const values = Float64Array.from(levels, valueOf);
    return this.#fill((row) => (codes[row] === MISSING_CODE ? NaN : values[codes[row]]));
  }

  #fill(valueAt: (row: number) => number): Numbers {
    const values = this.#newNumbers();
    for (let row = 0; row < values.length; row++) {
      const value = valueAt(row);
      // Adding 0 turns -0 into 0.
      values[row] = Number.isFinite(value) ? value + 0 : NaN;
    }
    return values;
  }

  #newNumbers(): Numbers {
    return new Float64Array(this.#table.rows);
  }

  #column(name: string) {
    return findColumn(this.#table, name);
  }
}
