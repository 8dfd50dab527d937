import { distance } from 'fastest-levenshtein';
import { readClockTime } from '../formatting/dates.ts';
import type { ColumnType } from '../model/columns.ts';
import type { FormulaType } from '../model/preparation.ts';
import { InputError } from '../problem.ts';
import {
  FUNCTIONS,
  OPERATORS,
  type FunctionName,
  type Operator,
  type Signature,
} from './functions.ts';
import { parseFormula, type Span, type Syntax } from './parse.ts';

/** A formula whose names are known and whose types fit. A date is milliseconds since 1970, and a time seconds. */
export type Expression = { type: FormulaType } & (
  | { kind: 'constant'; value: number | string }
  /** Typed `condition`, it is a column of the levels true and false. */
  | { kind: 'column'; name: string }
  | { kind: 'call'; name: FunctionName | Operator; args: Expression[] }
);

export interface KnownColumns {
  columns: readonly { name: string; type: ColumnType }[];
  /** Whether a column of levels may stand as a condition. */
  isCondition: (name: string) => boolean;
}

const NAMES_SUGGESTED = 3;
const NAMES_LISTED = 12;
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?))?$/;

export function checkFormula(formula: string, { columns, isCondition }: KnownColumns): Expression {
  const placeOf = ({ at, length }: Span) => ({ formula, at, length });

  function check(node: Syntax): Expression {
    if (node.kind === 'number' || node.kind === 'text')
      return { kind: 'constant', type: node.kind, value: node.value };
    if (node.kind === 'operator') return checkCall(node.name, OPERATORS[node.name], node.args);
    if (node.kind === 'column') return checkColumn(node.name, node);

    const name = node.name.toLowerCase();
    if (!isFunction(name)) {
      const known = Object.keys(FUNCTIONS);
      const place = placeOf({ at: formula.indexOf(node.name, node.at), length: node.name.length });
      const nearest = nearestNames(name, known);
      throw new InputError('formula-no-function', { ...place, name: node.name, nearest, known });
    }
    const signature: Signature = FUNCTIONS[name];
    const { args, last } = signature;
    const extra = node.args.length - args.length;
    if (extra === 0 || (extra > 0 ? last === 'repeats' : last === 'optional' && extra === -1))
      return checkCall(name, signature, node.args);
    const usage = `${name}(${args.join(', ')}${last === 'repeats' ? ', …' : ''})`;
    throw new InputError('formula-arguments', { ...placeOf(node), usage, given: node.args.length });
  }

  function checkColumn(name: string, span: Span): Expression {
    const type = columns.find((column) => column.name === name)?.type;
    if (type) return { kind: 'column', name, type: type === 'category' ? 'text' : type };
    const names = columns.map((column) => column.name);
    throw new InputError('formula-no-column', {
      ...placeOf(span),
      name,
      nearest: nearestNames(name, names),
      some: names.slice(0, NAMES_LISTED),
      total: names.length,
    });
  }

  function checkCall(
    name: FunctionName | Operator,
    { takes, gives, alike = [] }: Signature,
    nodes: Syntax[],
  ): Expression {
    const found = nodes.map(check);
    const wanted = found.map((_, at) => takes[at] ?? 'alike');
    const types = found.filter((_, at) => wanted[at] === 'alike').map(({ type }) => type);
    const allowed = types.filter((type) => alike.includes(type));
    const shared =
      allowed.find((type) => allowed.every((other) => mayBecome(other, type))) ??
      allowed[0] ??
      alike[0];
    const resolved = (type: FormulaType | 'alike') => (type === 'alike' ? shared : type);
    const args = found.map((arg, at) => convert(arg, resolved(wanted[at]), nodes[at]));
    if (name === 'hour' && shared === 'time') return hourOfTime(args[0]);
    return { kind: 'call', name, args, type: resolved(gives) };
  }

  function convert(found: Expression, wanted: FormulaType, span: Span): Expression {
    if (found.type === wanted) return found;
    if (found.type === 'time' && wanted === 'number') return found;
    if (
      found.type === 'text' &&
      found.kind === 'constant' &&
      (wanted === 'date' || wanted === 'time')
    ) {
      const value = (wanted === 'date' ? isoDate : readClockTime)(String(found.value));
      if (!Number.isNaN(value)) return { ...found, type: wanted, value };
    }
    if (found.type === 'text' && found.kind === 'column' && wanted === 'condition') {
      if (isCondition(found.name)) return { ...found, type: wanted };
    }
    throw new InputError('formula-type', { ...placeOf(span), wanted, found: found.type });
  }

  return check(parseFormula(formula));
}

const isFunction = (name: string): name is FunctionName => Object.hasOwn(FUNCTIONS, name);

/** A time counts as its seconds, and text may spell a date, a time or a condition. */
function mayBecome(found: FormulaType, wanted: FormulaType): boolean {
  return found === wanted || (wanted === 'number' ? found === 'time' : found === 'text');
}

function hourOfTime(time: Expression): Expression {
  const type = 'number';
  const hours: Expression = {
    kind: 'call',
    type,
    name: '/',
    args: [time, { kind: 'constant', type, value: 3600 }],
  };
  return { kind: 'call', type, name: 'floor', args: [hours] };
}

function isoDate(text: string): number {
  const [, day, time = '00:00'] = ISO_DATE.exec(text) ?? [];
  const date = new Date(`${day}T${time}Z`);
  // Date rolls 30 February over into March.
  return day && date.toJSON()?.startsWith(day) ? date.getTime() : NaN;
}

/** Those a few letters away, and those that hold the name, as “net income” holds “incom”. */
function nearestNames(name: string, names: string[]): string[] {
  const typed = name.toLowerCase();
  return names
    .map((each) => ({ each, away: distance(typed, each.toLowerCase()) }))
    .filter(
      ({ each, away }) =>
        away <= Math.max(1, typed.length / 3) || each.toLowerCase().includes(typed),
    )
    .toSorted((a, b) => a.away - b.away)
    .slice(0, NAMES_SUGGESTED)
    .map(({ each }) => each);
}
