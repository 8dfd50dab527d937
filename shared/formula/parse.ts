import jsep from 'jsep';
import { InputError } from '../problem.ts';
import type { Operator } from './functions.ts';

export const FORMULA_LIMITS = {
  characters: 2000,
  /** Of parentheses, calls and signs within one another. */
  depth: 40,
};

export interface Span {
  at: number;
  length: number;
}

export type Syntax = Span &
  (
    | { kind: 'number'; value: number }
    | { kind: 'text'; value: string }
    | { kind: 'column'; name: string }
    | { kind: 'call'; name: string; args: Syntax[] }
    | { kind: 'operator'; name: Operator; args: Syntax[] }
  );

const BY_PRECEDENCE = [
  'or OR',
  'and AND',
  'not NOT',
  '= == != <> < <= > >= ≠ ≤ ≥',
  '+ -',
  '* / × ÷',
  '^',
];
const RIGHT_ASSOCIATIVE = new Set(['not', 'NOT', '^']);
const SYNONYMS: Record<string, string | undefined> = {
  '==': '=',
  '<>': '!=',
  '≠': '!=',
  '≤': '<=',
  '≥': '>=',
  '×': '*',
  '÷': '/',
};
const KEYWORD = /^(?:and|or|not)$/i;
const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_.]*/u;
const NUMBER = /^(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/i;
/** The closing mark is written twice to stand for itself. */
const ENCLOSED: Record<string, { close: string; pattern: RegExp } | undefined> = {
  '[': { close: ']', pattern: /^\[((?:[^\]]|\]\])*)\](?!\])/ },
  '"': { close: '"', pattern: /^"((?:[^"]|"")*)"(?!")/ },
  "'": { close: "'", pattern: /^'((?:[^']|'')*)'(?!')/ },
};

/** How a formula names a column. */
export function columnReference(name: string): string {
  const isBare = NAME.exec(name)?.[0] === name && !KEYWORD.test(name);
  return isBare ? name : `[${name.replaceAll(']', ']]')}]`;
}

/** The columns that a formula reads, each once. */
export function columnsOf(formula: string): string[] {
  const within = (node: Syntax): string[] =>
    'args' in node ? node.args.flatMap(within) : node.kind === 'column' ? [node.name] : [];
  return [...new Set(within(parseFormula(formula)))];
}

export function parseFormula(formula: string): Syntax {
  const { characters: most } = FORMULA_LIMITS;
  if (formula.length > most) {
    const place = { formula, at: most, length: formula.length - most };
    throw new InputError('formula-too-long', { ...place, most });
  }
  // jsep would pass over these.
  if (/^\s*(?:[,;]|$)/.test(formula)) throw unexpected(formula, formula.search(/\S|$/));
  return syntaxOf(jsep(formula), formula);
}

// jsep orders the operators. Its operands are JavaScript's and do not know their place in the text,
// so a hook reads ours.

type Scope = jsep.HookScope;

interface Operand extends jsep.Expression {
  type: 'Operand';
  syntax: Syntax;
}

const depths = new WeakMap<Scope, number>();

jsep.removeAllBinaryOps();
jsep.removeAllUnaryOps();
BY_PRECEDENCE.forEach((signs, rank) => {
  for (const sign of signs.split(' '))
    jsep.addBinaryOp(sign, rank + 1, RIGHT_ASSOCIATIVE.has(sign));
});
jsep.hooks.add('gobble-token', function (env) {
  // jsep binds prefixes tightest, so `not` is an infix here, with nothing to its left.
  if (/^(?:not|NOT)$/.test(NAME.exec(this.expr.slice(this.index))?.[0] ?? '')) {
    env.node = { type: 'Nothing', at: this.index };
    return;
  }
  env.node = { type: 'Operand', syntax: readOperand(this) } satisfies Operand;
});
jsep.hooks.add(
  'after-expression',
  function () {
    const mayFollow = depths.get(this) ? ['', ',', ')'] : [''];
    if (!mayFollow.includes(this.char)) throw unexpected(this.expr, this.index);
  },
  true,
);

function readOperand(scope: Scope): Syntax {
  scope.gobbleSpaces();
  const { expr: formula, index: at, char } = scope;
  const rest = formula.slice(at);
  const span = (): Span => ({ at, length: scope.index - at });

  if (char === '-') {
    const operand = nested(scope, () => readOperand(scope));
    return { kind: 'operator', name: 'negate', args: [operand], ...span() };
  }
  if (char === '(') {
    const inner = readArguments(scope);
    if (inner.length === 1) return { ...inner[0], ...span() };
    throw unexpected(formula, formula.indexOf(inner.length > 0 ? ',' : ')', end(inner[0]) ?? at));
  }
  const enclosed = ENCLOSED[char];
  if (enclosed) {
    const { close, pattern } = enclosed;
    const found = pattern.exec(rest);
    if (!found) throw new InputError('formula-unclosed', { formula, at, length: 1, close });
    scope.index += found[0].length;
    const text = found[1].replaceAll(close + close, close).normalize();
    if (char === '[') return { kind: 'column', name: text, ...span() };
    return { kind: 'text', value: text, ...span() };
  }
  const digits = NUMBER.exec(rest)?.[0];
  if (digits && Number.isFinite(Number(digits))) {
    scope.index += digits.length;
    return { kind: 'number', value: Number(digits), ...span() };
  }
  const name = NAME.exec(rest)?.[0];
  if (!name || KEYWORD.test(name)) throw unexpected(formula, at);
  scope.index += name.length;
  const column = { kind: 'column', name: name.normalize(), ...span() } as const;
  scope.gobbleSpaces();
  if (scope.char !== '(') return column;
  return { kind: 'call', name, args: readArguments(scope), ...span() };
}

const end = (span?: Span): number | undefined => span && span.at + span.length;

function readArguments(scope: Scope): Syntax[] {
  const { expr: formula, index: at } = scope;
  return nested(scope, () => {
    const args: Syntax[] = [];
    scope.gobbleSpaces();
    for (let goesOn = scope.char !== ')'; goesOn;) {
      args.push(syntaxOf(scope.gobbleExpression(), formula));
      goesOn = scope.char === ',';
      if (goesOn) scope.index++;
    }
    if (scope.char !== ')')
      throw new InputError('formula-unclosed', { formula, at, length: 1, close: ')' });
    scope.index++;
    return args;
  });
}

/** Steps over an opening mark, and reads what it holds. */
function nested<Held>(scope: Scope, read: () => Held): Held {
  const depth = depths.get(scope) ?? 0;
  const { depth: most } = FORMULA_LIMITS;
  const place = { formula: scope.expr, at: scope.index++, length: 1 };
  if (depth >= most) throw new InputError('formula-too-deep', { ...place, most });
  depths.set(scope, depth + 1);
  const held = read();
  depths.set(scope, depth);
  return held;
}

function syntaxOf(node: jsep.Expression, formula: string): Syntax {
  if (node.type === 'Operand') return (node as Operand).syntax;
  if (node.type === 'Nothing') throw unexpected(formula, Number(node.at));
  const { operator, left, right } = node as jsep.BinaryExpression;
  const name = (SYNONYMS[operator] ?? operator.toLowerCase()) as Operator;
  const call = (sign: Operator, at: number, args: Syntax[]): Syntax => {
    return { kind: 'operator', name: sign, args, at, length: end(args.at(-1))! - at };
  };
  if (name === 'not' && left.type === 'Nothing')
    return call(name, Number(left.at), [syntaxOf(right, formula)]);
  const first = syntaxOf(left, formula);
  if (name === 'not') throw unexpected(formula, formula.indexOf(operator, end(first)));
  const second = syntaxOf(right, formula);
  // -a ^ 2 is -(a ^ 2).
  const raised = (base: Syntax): Syntax =>
    base.kind === 'operator' && formula[base.at] === '-'
      ? call(base.name, base.at, [raised(base.args[0])])
      : call(name, base.at, [base, second]);
  return name === '^' ? raised(first) : call(name, first.at, [first, second]);
}

function unexpected(formula: string, at: number): InputError {
  const rest = formula.slice(at);
  const [found = ''] = NAME.exec(rest) ?? NUMBER.exec(rest) ?? rest;
  return new InputError('formula-syntax', { formula, at, length: found.length });
}
