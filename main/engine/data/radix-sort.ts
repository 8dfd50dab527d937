const DIGIT_BITS = 11;
const BUCKETS = 1 << DIGIT_BITS;
const DIGIT_MASK = BUCKETS - 1;
const ANY_KEYS = { lowest: 0, span: 2 ** 32 - 1 };

/** For each of three digits, the next place in each bucket. */
const next = new Int32Array(3 * BUCKETS);

/**
 * Fills `order` with the rows of as many pairs of key and row, by ascending key. Keys count up from
 * `lowest`, without sign. A key lies beside its row, so that moving both misses the cache once.
 */
export function radixSort(
  pairs: Int32Array,
  spare: Int32Array,
  order: Uint32Array,
  { lowest, span } = ANY_KEYS,
): void {
  const end = 2 * order.length;
  findBucketStarts(pairs, end, lowest);
  movePairs(pairs, spare, end, lowest, 0);
  if (span < BUCKETS * BUCKETS) {
    moveRows(spare, order, end, lowest, 1);
  } else {
    movePairs(spare, pairs, end, lowest, 1);
    moveRows(pairs, order, end, lowest, 2);
  }
}

function findBucketStarts(pairs: Int32Array, end: number, lowest: number): void {
  next.fill(0);
  for (let at = 0; at < end; at += 2) {
    const key = (pairs[at] - lowest) | 0;
    next[key & DIGIT_MASK]++;
    next[BUCKETS + ((key >>> DIGIT_BITS) & DIGIT_MASK)]++;
    next[2 * BUCKETS + (key >>> (2 * DIGIT_BITS))]++;
  }
  for (let bucket = 0, start = 0; bucket < next.length; bucket++) {
    if (bucket % BUCKETS === 0) start = 0;
    const count = next[bucket];
    next[bucket] = start;
    start += count;
  }
}

function takePlace(key: number, lowest: number, digit: number): number {
  return next[(digit << DIGIT_BITS) + (((key - lowest) >>> (digit * DIGIT_BITS)) & DIGIT_MASK)]++;
}

function movePairs(
  from: Int32Array,
  to: Int32Array,
  end: number,
  lowest: number,
  digit: number,
): void {
  for (let at = 0; at < end; at += 2) {
    const key = from[at];
    const row = from[at + 1];
    const place = takePlace(key, lowest, digit) << 1;
    to[place] = key;
    to[place + 1] = row;
  }
}

function moveRows(
  from: Int32Array,
  to: Uint32Array,
  end: number,
  lowest: number,
  digit: number,
): void {
  for (let at = 0; at < end; at += 2) {
    const row = from[at + 1];
    to[takePlace(from[at], lowest, digit)] = row;
  }
}
