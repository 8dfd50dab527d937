import type { Messages } from '../i18n/en/index.ts';
import type { Model, StopReason } from '../model/tree.ts';
import { isLeaf, leafCount, nodeDepths, stopReasonOf } from '../tree/nodes.ts';

/** These take leaves away, or leave them out, where growth could have gone on. */
const CHOICES: StopReason[] = ['by-hand', 'searched', 'pruned', 'merged'];
const LIMITS: StopReason[] = ['max-depth', 'min-leaf', 'min-split', 'min-gain', 'no-gain'];
const DEAD_ENDS: StopReason[] = ['pure', 'no-split'];

export interface Shortfall {
  maxLeaves: number;
  /** The weightiest first, each with the number of leaves that stop for it. */
  reasons: { stop: StopReason; leaves: number }[];
}

/** Why a tree has fewer leaves than its limit. Null where it has no limit, or reaches it. */
export function shortfallOf(model: Model): Shortfall | null {
  const { maxLeaves } = model.recipe;
  if (maxLeaves === null || leafCount(model.tree) >= maxLeaves) return null;
  const counts = countStops(model);
  const met = (stops: StopReason[]) => stops.filter((stop) => counts.has(stop));
  const choices = met(CHOICES);
  // Where growth ran into the limit, no other limit held it back.
  const stops: StopReason[] = counts.has('max-leaves')
    ? choices.length > 0
      ? choices
      : ['max-leaves']
    : [...choices, ...met(choices.length > 0 ? LIMITS : [...LIMITS, ...DEAD_ENDS])];
  return { maxLeaves, reasons: stops.map((stop) => ({ stop, leaves: counts.get(stop) ?? 0 })) };
}

/** “4 leaves of the 20 allowed: …”. */
export function shortfallNote(
  { pruning: { shortfall: words } }: Messages,
  model: Model,
): string | null {
  const shortfall = shortfallOf(model);
  if (!shortfall) return null;
  const reasons = shortfall.reasons.map(({ stop, leaves }) =>
    words.reasons[stop](leaves, model.recipe),
  );
  return words.note(leafCount(model.tree), shortfall.maxLeaves, reasons);
}

function countStops({ tree, recipe }: Model): Map<StopReason, number> {
  const depths = nodeDepths(tree);
  const counts = new Map<StopReason, number>();
  for (let node = 0; node < tree.size; node++) {
    if (!isLeaf(tree, node)) continue;
    let stop = stopReasonOf(tree, node);
    // A search marks all its leaves alike, even those that a limit kept from it.
    if (stop === 'searched') {
      if (depths[node] >= (recipe.maxDepth ?? Infinity)) stop = 'max-depth';
      else if (tree.rows[node] < recipe.minSplit) stop = 'min-split';
      else if (tree.rows[node] < 2 * recipe.minLeaf) stop = 'min-leaf';
    }
    counts.set(stop, (counts.get(stop) ?? 0) + 1);
  }
  return counts;
}
