import type { FormulaType } from '../model/preparation.ts';

export interface Signature {
  /** Their names, for completion. */
  args: readonly string[];
  /** Of each argument. `alike` arguments share one of the types in `alike`. */
  takes: readonly (FormulaType | 'alike')[];
  gives: FormulaType | 'alike';
  alike?: readonly FormulaType[];
  /** Where the last argument may be left out, or repeated. */
  last?: 'optional' | 'repeats';
}

const ANY = ['number', 'text', 'date', 'time', 'condition'] as const;
const ORDERED = ['number', 'date', 'time'] as const;
const PAIR = ['a', 'b'];

const OF_NUMBER: Signature = { args: ['number'], takes: ['number'], gives: 'number' };
const OF_DATE: Signature = { args: ['date'], takes: ['date'], gives: 'number' };
const ARITHMETIC: Signature = { args: PAIR, takes: ['number', 'number'], gives: 'number' };
const LOGIC: Signature = { args: PAIR, takes: ['condition', 'condition'], gives: 'condition' };
const EQUALITY: Signature = {
  args: PAIR,
  takes: ['alike', 'alike'],
  alike: ANY,
  gives: 'condition',
};
const ORDER: Signature = { ...EQUALITY, alike: ORDERED };
const EXTREME: Signature = { ...ORDER, gives: 'alike', last: 'repeats' };

export const FUNCTIONS = {
  if: {
    args: ['condition', 'then', 'otherwise'],
    takes: ['condition', 'alike', 'alike'],
    alike: ANY,
    gives: 'alike',
  },
  missing: { args: ['value'], takes: ['alike'], alike: ANY, gives: 'condition' },
  abs: OF_NUMBER,
  round: { ...ARITHMETIC, args: ['number', 'digits'], last: 'optional' },
  floor: OF_NUMBER,
  ln: OF_NUMBER,
  log10: OF_NUMBER,
  sqrt: OF_NUMBER,
  min: EXTREME,
  max: EXTREME,
  year: OF_DATE,
  month: OF_DATE,
  weekday: OF_DATE,
  hour: { ...OF_DATE, takes: ['alike'], alike: ['date', 'time'] },
  days: { args: ['from', 'to'], takes: ['date', 'date'], gives: 'number' },
  contains: { args: ['text', 'part'], takes: ['text', 'text'], gives: 'condition' },
} satisfies Record<string, Signature>;

export const OPERATORS = {
  negate: OF_NUMBER,
  '+': ARITHMETIC,
  '-': ARITHMETIC,
  '*': ARITHMETIC,
  '/': ARITHMETIC,
  '^': ARITHMETIC,
  '=': EQUALITY,
  '!=': EQUALITY,
  '<': ORDER,
  '<=': ORDER,
  '>': ORDER,
  '>=': ORDER,
  and: LOGIC,
  or: LOGIC,
  not: { args: ['condition'], takes: ['condition'], gives: 'condition' },
} satisfies Record<string, Signature>;

export type FunctionName = keyof typeof FUNCTIONS;
export type Operator = keyof typeof OPERATORS;

/** For completion. */
export const FORMULA_FUNCTIONS = Object.entries<Signature>(FUNCTIONS).map(([name, { args }]) => ({
  name: name as FunctionName,
  args,
}));
