/** A column as numbers, by table row. NaN is missing, and equals itself. */
export type Cells = Float64Array | Int32Array | Uint16Array;

const EMPTY = -1;
const GOLDEN = 0x9e3779b1;

/** By table row: the first of `rows` that is the same in every column, which may be itself. */
export function firstTwins(
  columns: readonly Cells[],
  rowCount: number,
  rows: Uint32Array,
): Int32Array {
  const hashes = new Int32Array(rowCount);
  for (const cells of columns) mixIn(hashes, cells);
  const areSame = (a: number, b: number): boolean =>
    hashes[a] === hashes[b] && columns.every((cells) => Object.is(cells[a] + 0, cells[b] + 0));
  const mask = 2 ** (33 - Math.clz32(rows.length)) - 1;
  const slots = new Int32Array(mask + 1).fill(EMPTY);
  const twins = new Int32Array(rowCount);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    let slot = hashes[row] & mask;
    while (slots[slot] !== EMPTY && !areSame(slots[slot], row)) slot = (slot + 1) & mask;
    if (slots[slot] === EMPTY) slots[slot] = row;
    twins[row] = slots[slot];
  }
  return twins;
}

function mixIn(hashes: Int32Array, cells: Cells): void {
  const value = new Float64Array(1);
  const halves = new Int32Array(value.buffer);
  for (let row = 0; row < hashes.length; row++) {
    // NaN and −0 have bits of their own, so both are hashed as 0.
    value[0] = cells[row] || 0;
    hashes[row] = scramble(scramble(hashes[row] ^ halves[1]) ^ halves[0]);
  }
}

function scramble(bits: number): number {
  const product = Math.imul(bits, GOLDEN);
  return product ^ (product >>> 15);
}
