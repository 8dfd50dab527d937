import { z } from 'zod';
import type { DecisionMap, Distribution, Stability } from '../model/insight.ts';
import { channel, id } from './channel.ts';

const node = z.int().min(0);

export const MOST_NODES_COMPARED = 64;

export const insightChannels = {
  'insight.distribution': channel(
    z.strictObject({ treeId: id, node, column: z.string() }),
  ).returns<Distribution>(),
  'insight.stability': channel(z.strictObject({ treeId: id, node })).returns<Stability>(),
  /** Those of the nodes at which Gini and entropy would choose differently. */
  'insight.disagreements': channel(
    z.strictObject({ treeId: id, nodes: z.array(node).min(1).max(MOST_NODES_COMPARED) }),
  ).returns<number[]>(),
  'insight.map': channel(
    z.strictObject({ treeId: id, x: z.string(), y: z.string() }).refine(({ x, y }) => x !== y),
  ).returns<DecisionMap>(),
};
