const SLOTS_PER_VALUE = 2;
const GROUP_BITS = 7;
const GROUPS = 1 << GROUP_BITS;

/** The multipliers are large odd constants, whose products spread a number's bits to the top. */
function hashAt(halves: Int32Array, at: number): number {
  return Math.imul(Math.imul(halves[2 * at], 0x85ebca6b) ^ halves[2 * at + 1], 0x9e3779b1);
}

const halvesOf = ({ buffer, byteOffset, length }: Float64Array): Int32Array =>
  new Int32Array(buffer, byteOffset, 2 * length);

/**
 * On millions of numbers, sorting or a Set takes several times as long. Equal values share a
 * group, and one group's hash table fits in the processor's cache.
 */
export function countDistinct(values: Float64Array): number {
  const { grouped, ends } = groupByHash(values);
  let slots = new Float64Array();
  const halves = halvesOf(grouped);
  let distinct = 0;
  for (let group = 0, at = 0; group < GROUPS; group++) {
    const bits = Math.ceil(Math.log2(SLOTS_PER_VALUE * (ends[group] - at) + 2));
    const size = 1 << bits;
    if (slots.length < size) slots = new Float64Array(size);
    slots.fill(NaN, 0, size);
    for (; at < ends[group]; at++) {
      const value = grouped[at];
      let slot = (hashAt(halves, at) << GROUP_BITS) >>> (32 - bits);
      while (slots[slot] !== value && !Number.isNaN(slots[slot])) slot = (slot + 1) & (size - 1);
      if (slots[slot] !== value) distinct++;
      slots[slot] = value;
    }
  }
  return distinct;
}

/** Leaves out NaN. */
function groupByHash(values: Float64Array): { grouped: Float64Array; ends: Int32Array } {
  const halves = halvesOf(values);
  const next = new Int32Array(GROUPS + 1);
  for (let row = 0; row < values.length; row++) {
    if (!Number.isNaN(values[row])) next[(hashAt(halves, row) >>> (32 - GROUP_BITS)) + 1]++;
  }
  for (let group = 1; group <= GROUPS; group++) next[group] += next[group - 1];
  const grouped = new Float64Array(next[GROUPS]);
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) continue;
    grouped[next[hashAt(halves, row) >>> (32 - GROUP_BITS)]++] = values[row];
  }
  return { grouped, ends: next.subarray(0, GROUPS) };
}
