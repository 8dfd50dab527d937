const SLOTS_PER_VALUE = 1.5;
/** Large odd constants, whose products spread a number's bits towards the top. */
const SCRAMBLE = [0x85ebca6b, 0x9e3779b1];

/** Counts by open addressing: on millions of numbers, sorting or a Set takes several times as long. */
export function countDistinct(values: Float64Array): number {
  const bits = Math.ceil(Math.log2(SLOTS_PER_VALUE * values.length + 2));
  const slots = new Float64Array(2 ** bits).fill(NaN);
  const halves = new Int32Array(values.buffer, values.byteOffset, 2 * values.length);
  let distinct = 0;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    const mixed = Math.imul(halves[2 * row], SCRAMBLE[0]) ^ halves[2 * row + 1];
    let slot = Math.imul(mixed, SCRAMBLE[1]) >>> (32 - bits);
    while (slots[slot] !== value && !Number.isNaN(slots[slot])) {
      slot = (slot + 1) & (slots.length - 1);
    }
    if (slots[slot] !== value) distinct++;
    slots[slot] = value;
  }
  return distinct;
}
