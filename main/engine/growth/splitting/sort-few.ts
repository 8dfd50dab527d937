const FEW = 24;

/** Sorts the first `count` items by their keys, keeping ties in order. Quickest on a handful. */
export function sortFew(items: Int32Array, count: number, keys: Float64Array | null): void {
  if (count > FEW) {
    items.subarray(0, count).sort(keys ? (a, b) => keys[a] - keys[b] : undefined);
    return;
  }
  for (let next = 1; next < count; next++) {
    const item = items[next];
    let place = next;
    for (; place > 0; place--) {
      const before = items[place - 1];
      if (keys ? keys[before] <= keys[item] : before <= item) break;
      items[place] = before;
    }
    items[place] = item;
  }
}
