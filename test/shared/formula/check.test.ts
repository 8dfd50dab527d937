import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFormula } from '#shared/formula/check.ts';
import { columnReference, columnsOf, FORMULA_LIMITS, parseFormula } from '#shared/formula/parse.ts';
import { InputError } from '#shared/problem.ts';

const types = { a: 'number', 'net income': 'number', kind: 'category', day: 'date' };
const columns = Object.entries(types).map(([name, type]) => ({ name, type }));

function problemOf(formula) {
  try {
    checkFormula(formula, { columns, isCondition: () => false });
  } catch (error) {
    if (error instanceof InputError) return error.problem;
    throw error;
  }
}

test.each([
  ['a÷b', '/'],
  ['1 + a × b', '+'],
  ['a×2', '*'],
  ['a ≤ b + 1', '<='],
  ['a≥b', '>='],
  ['a ≠ b', '!='],
])('the printed sign in %s is read as an operator', (formula, name) => {
  expect(parseFormula(formula)).toMatchObject({ kind: 'operator', name, length: formula.length });
});

// The part at fault is between « and ».
test.each([
  ['«»', 'syntax'],
  ['a +«»', 'syntax'],
  ['a + «*» 2', 'syntax'],
  ['net «income» * 2', 'syntax'],
  ['a«,» 2', 'syntax'],
  ['«,» a', 'syntax'],
  ['a«)»', 'syntax'],
  ['(a«,» 2)', 'syntax'],
  ['(«)»', 'syntax'],
  ['min(a «2»)', 'syntax'],
  ['min(a,«)»', 'syntax'],
  ['a > 1 «?» 2 : 3', 'syntax'],
  ['a «not» a', 'syntax'],
  ['a = «not» a', 'syntax'],
  ['a«[»0]', 'syntax'],
  ['«1e999»', 'syntax'],
  ['a * «(»2', 'unclosed'],
  ['kind = «"»x', 'unclosed'],
  ['«[»net income', 'unclosed'],
  ['a / «incom»', 'no-column'],
  ['«this»', 'no-column'],
  ['«constructor»(a)', 'no-function'],
  ['«__proto__»(a)', 'no-function'],
  ['«negate»(a)', 'no-function'],
  ['1 + «round(a, 1, 2)»', 'arguments'],
  ['«min(a)»', 'arguments'],
  ['«kind» * 2', 'type'],
  ['«day» - day', 'type'],
  ['if(«a», 1, 2)', 'type'],
  ['if(a > 1, 1, «"x"»)', 'type'],
  ['«1 < a» < 3', 'type'],
  ['day > «"2023-02-30"»', 'type'],
])('points at the mistake in %s', (marked, code) => {
  const at = marked.indexOf('«');
  expect(problemOf(marked.replace(/[«»]/g, ''))).toMatchObject({
    code: `formula-${code}`,
    params: { at, length: marked.indexOf('»') - at - 1 },
  });
});

test('suggests the nearest names', () => {
  expect(problemOf('incom').params.nearest).toEqual(['net income']);
  expect(problemOf('sqr(a)').params.nearest).toEqual(['sqrt']);
});

test('holds to its limits, and takes all that is within them', () => {
  const { characters, depth } = FORMULA_LIMITS;
  const nested = (levels) => `${'abs('.repeat(levels)}a${')'.repeat(levels)}`;
  const long = `a${'+a'.repeat(characters / 2 - 1)} `;
  expect([nested(depth), long, `${'not '.repeat(490)}a>1`].map(problemOf)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(problemOf(nested(depth + 1)).code).toBe('formula-too-deep');
  expect(problemOf(`${'-'.repeat(1500)}a`).code).toBe('formula-too-deep');
  expect(problemOf(`${long} `).code).toBe('formula-too-long');
});

test('any name can be referred to', () => {
  const names = fc.oneof(
    fc.string({ unit: 'grapheme', minLength: 1 }),
    fc.string({ minLength: 1 }),
    fc.constantFrom('not', 'Or', 'if', ']', '1a'),
  );
  const isFound = (name) => {
    expect(columnsOf(`1 + ${columnReference(name)}`)).toEqual([name.normalize()]);
  };
  fc.assert(fc.property(names, isFound), { seed: 1, numRuns: 500 });
});

test('any text is a formula, or a mistake with a place in it', () => {
  const tokens = [...'a1-+^=<(),"[]?;. ', 'not ', ' and ', 'if(', 'min(', 'kind', 'day'];
  const isPlaced = (parts) => {
    const formula = parts.join('');
    const { at = 0, length = 0 } = problemOf(formula)?.params ?? {};
    expect(at >= 0 && length >= 0 && at + length <= formula.length).toBe(true);
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(...tokens)), isPlaced), {
    seed: 1,
    numRuns: 5000,
  });
});
