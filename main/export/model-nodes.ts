// A model file lists its nodes breadth first, so a split needs only the number of its branches.

import { z } from 'zod';
import { unflatten, type Draft, type Rule } from '#main/engine/grow/draft.ts';
import { branchCount } from '#main/engine/split/split.ts';
import { NONE, STOP_REASONS, type Feature, type Model, type Tree } from '#shared/model/tree.ts';
import { sum } from '#shared/tree/impurity.ts';

const position = z.int().min(0);

const splitJsonSchema = z.object({
  feature: position,
  /** With neither a threshold nor levels, the split parts present from missing. */
  threshold: z.number().optional(),
  levels: z.array(z.array(position)).min(2).optional(),
  missing: position.optional(),
  unseen: position.optional(),
});

export const nodeJsonSchema = z.object({
  rows: z.number().min(0),
  weight: z.number().min(0),
  impurity: z.number().min(0),
  prediction: z.number(),
  labels: z.array(position),
  classWeights: z.array(z.number().min(0)),
  /** Beside those, in a weighted tree. */
  classRows: z.array(z.number().min(0)).optional(),
  /** The rows of each level that leads here, in the order of the parent's split. */
  levelRows: z.array(z.number().min(0)).optional(),
  split: splitJsonSchema.optional(),
  stop: z.enum(STOP_REASONS).optional(),
});

type NodeJson = z.infer<typeof nodeJsonSchema>;
type SplitJson = z.infer<typeof splitJsonSchema>;

export function nodesToJson(tree: Tree): NodeJson[] {
  const drafts = [unflatten(tree)];
  for (const draft of drafts) for (const child of draft.children) drafts.push(child);
  return drafts.map(
    ({ rows, weight, impurity, prediction, labels, classWeights, rule, stop }, node) => ({
      rows,
      weight,
      impurity,
      prediction,
      labels,
      classWeights,
      classRows: tree.mixRows && [
        ...tree.mixRows.subarray(tree.mixStart[node], tree.mixStart[node + 1]),
      ],
      levelRows: tree.levelRows?.get(node),
      split: rule ? splitToJson(rule) : undefined,
      stop: rule ? undefined : stop,
    }),
  );
}

export function draftFromJson(
  { nodes, features, target }: Pick<Model, 'features' | 'target'> & { nodes: NodeJson[] },
  damaged: (detail: string) => Error,
): Draft {
  const drafts = nodes.map(
    ({ split, stop, levelRows: _, classRows: __, ...figures }, index): Draft => {
      const isSound =
        fitsTarget(figures, target.labels) &&
        (split ? fitsFeature(split, features[split.feature]) : stop);
      if (!isSound) throw damaged(`nodes[${index}] is wrong`);
      return {
        ...figures,
        rule: split ? ruleFromJson(split) : null,
        children: [],
        stop: stop ?? 'pure',
      };
    },
  );
  let next = 1;
  drafts.forEach((draft, index) => {
    if (index >= next) throw damaged(`no branch leads to nodes[${index}]`);
    if (draft.rule) draft.children = drafts.slice(next, (next += branchCount(draft.rule)));
  });
  if (next > drafts.length) throw damaged('some nodes are missing');
  const unsound = drafts.findIndex((draft) => !addsUp(draft, target.labels !== null));
  if (unsound !== NONE) throw damaged(`the counts of nodes[${unsound}] do not add up`);
  return drafts[0];
}

/** The tree with the counts that its nodes hold beside their weights, by level and by class. */
export function withListedRows(
  tree: Tree,
  nodes: NodeJson[],
  damaged: (detail: string) => Error,
): Tree {
  const levelRows = new Map<number, number[]>();
  nodes.forEach(({ levelRows: counts }, node) => {
    if (!counts) return;
    if (counts.length !== tree.levels.get(node)?.length)
      throw damaged(`nodes[${node}].levelRows is wrong`);
    levelRows.set(node, counts);
  });
  const classRows = nodes.flatMap((node) => node.classRows ?? []);
  if (classRows.length > 0 && nodes.some((node) => node.classRows?.length !== node.labels.length))
    throw damaged('some classRows are missing');
  return {
    ...tree,
    ...(levelRows.size > 0 && { levelRows }),
    ...(classRows.length > 0 && { mixRows: Float64Array.from(classRows) }),
  };
}

const isNear = (one: number, other: number, scale: number): boolean =>
  Math.abs(one - other) <= 1e-6 * scale;

/** Whether a node's classes make up its weight, and its branches make up the node. */
function addsUp(
  { rows, weight, labels, classWeights, children }: Draft,
  hasClasses: boolean,
): boolean {
  if (!(weight > 0) || new Set(labels).size < labels.length) return false;
  if (hasClasses && !isNear(sum(classWeights), weight, weight)) return false;
  if (children.length === 0) return true;
  const left = new Map(labels.map((label, slot) => [label, classWeights[slot]]));
  for (const child of children)
    child.labels.forEach((label, slot) =>
      left.set(label, (left.get(label) ?? 0) - child.classWeights[slot]),
    );
  return (
    isNear(sum(children.map((child) => child.rows)), rows, rows) &&
    isNear(sum(children.map((child) => child.weight)), weight, weight) &&
    [...left.values()].every((rest) => isNear(rest, 0, weight))
  );
}

function splitToJson({ feature, threshold, groups, missingBranch, unseenBranch }: Rule): SplitJson {
  return {
    feature,
    threshold: Number.isFinite(threshold) ? threshold : undefined,
    levels: groups ?? undefined,
    missing: missingBranch === NONE ? undefined : missingBranch,
    unseen: unseenBranch,
  };
}

function ruleFromJson({
  feature,
  threshold = Infinity,
  levels,
  missing = NONE,
  unseen,
}: SplitJson): Rule {
  return {
    feature,
    threshold: levels ? NaN : threshold,
    groups: levels ?? null,
    missingBranch: missing,
    unseenBranch: unseen,
  };
}

function fitsTarget(
  { labels, classWeights, prediction }: NodeJson,
  names: string[] | null,
): boolean {
  if (labels.length !== classWeights.length) return false;
  return names ? [prediction, ...labels].every((label) => label in names) : labels.length === 0;
}

function fitsFeature(
  { threshold, levels, missing, unseen }: SplitJson,
  feature: Feature | undefined,
): boolean {
  if (!feature || Math.max(missing ?? 0, unseen ?? 0) >= (levels?.length ?? 2)) return false;
  const isNumeric = feature.type === 'number' || feature.type === 'date';
  if (!levels) return isNumeric && (threshold !== undefined || missing === 1);
  const codes = levels.flat();
  const areKnown = codes.every((code) => code < feature.levels.length);
  return !isNumeric && threshold === undefined && areKnown && new Set(codes).size === codes.length;
}
