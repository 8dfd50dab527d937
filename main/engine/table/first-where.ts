/** The first position at which something holds that, once true, stays true. Otherwise `end`. */
export function firstWhere(
  { start, end }: { start: number; end: number },
  holds: (at: number) => boolean,
): number {
  let [low, high] = [start, end];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
