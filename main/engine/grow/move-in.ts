import { CAPACITY, resident } from '../kernel/memory.ts';
import type { Bud, Growth } from './builder.ts';

export function fitsInKernel({ start, end }: Bud, sortedCount: number): boolean {
  return (end - start) * (sortedCount + 1) <= CAPACITY;
}

/** Copies a node's range into the kernel's memory, for its whole subtree to grow there. */
export function moveIn(growth: Growth, { start, end }: Bud): Growth {
  let used = 0;
  const copy = (entries: Int32Array): Int32Array => {
    const range = entries.subarray(start, end);
    resident.set(range, used);
    return resident.subarray(used, (used += range.length));
  };
  const rows = copy(growth.arrangement.rows);
  const orders = growth.arrangement.orders.map(copy);
  return { ...growth, arrangement: { rows, orders, isResident: true } };
}
