import { shuffledPositions } from '../data/random.ts';
import type { Groups, TrainingSet } from '../data/training-set.ts';

export function countGroups({ codes, count }: Groups, rows: Uint32Array): number {
  const seen = new Uint8Array(count);
  for (const row of rows) seen[codes[row]] = 1;
  return seen.reduce((total, isSeen) => total + isSeen, 0);
}

/**
 * The part that each group goes to, given each part's share of the rows. The largest groups go
 * first, each where it adds least to the chi-squared distance from every class's due share.
 * No part is left empty, given as many groups as parts.
 */
export function partsOfGroups(
  { labels, classCount }: TrainingSet,
  groups: Groups,
  rows: Uint32Array,
  shares: readonly number[],
  seed: number,
): Int32Array {
  const labelOf = (row: number): number => (classCount > 0 ? labels[row] : 0);
  const totals = new Int32Array(classCount || 1);
  for (const row of rows) totals[labelOf(row)]++;
  const membersOf = gatherMembers(groups, rows);
  const queue = shuffledPositions(groups.count, seed)
    .filter((group) => membersOf.size(group) > 0)
    .toSorted((a, b) => membersOf.size(b) - membersOf.size(a));
  const parts = shares.map((share, id) => ({ id, share, size: 0, held: totals.map(() => 0) }));
  const partOf = new Int32Array(groups.count);

  queue.forEach((group, turn) => {
    const members = membersOf.rows(group);
    const counts = new Map<number, number>();
    for (const row of members) counts.set(labelOf(row), (counts.get(labelOf(row)) ?? 0) + 1);
    const empty = parts.filter(({ size }) => size === 0);
    let [best, least] = [parts[0], Infinity];
    for (const part of empty.length >= queue.length - turn ? empty : parts) {
      let cost = 0;
      for (const [label, count] of counts)
        cost += (count * (2 * part.held[label] + count)) / (part.share * totals[label]);
      if (cost < least || (cost === least && part.size < best.size)) [best, least] = [part, cost];
    }
    for (const [label, count] of counts) best.held[label] += count;
    best.size += members.length;
    partOf[group] = best.id;
  });
  return partOf;
}

function gatherMembers({ codes, count }: Groups, rows: Uint32Array) {
  const starts = new Int32Array(count + 1);
  for (const row of rows) starts[codes[row] + 1]++;
  for (let group = 0; group < count; group++) starts[group + 1] += starts[group];
  const next = starts.slice();
  const members = new Uint32Array(rows.length);
  for (const row of rows) members[next[codes[row]]++] = row;
  return {
    size: (group: number) => starts[group + 1] - starts[group],
    rows: (group: number) => members.subarray(starts[group], starts[group + 1]),
  };
}
