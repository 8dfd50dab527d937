import { ROOT, type Model } from '#shared/model/tree.ts';
import { conditionOf } from '#shared/tree/conditions.ts';
import { isLeaf, pathTo } from '#shared/tree/nodes.ts';

/** The node of another tree that the same turns lead to, for as long as both ask the same columns. */
export function counterpart(model: Model, node: number, other: Model): number {
  let found = ROOT;
  if (node >= model.tree.size) return found;
  for (const step of pathTo(model.tree, node).slice(1)) {
    const parent = model.tree.parent[step];
    const turn = step - model.tree.firstChild[parent];
    const isAlike =
      turn < other.tree.childCount[found] && columnOf(model, parent) === columnOf(other, found);
    if (!isAlike) break;
    found = other.tree.firstChild[found] + turn;
  }
  return found;
}

/** Whether the same conditions lead to a node of each tree. */
export function holdsSameRule(model: Model, node: number, other: Model, otherNode: number) {
  return conditionsKey(model, node) === conditionsKey(other, otherNode);
}

function conditionsKey(model: Model, node: number): string {
  const steps = pathTo(model.tree, node).slice(1);
  return JSON.stringify(steps.map((step) => conditionOf(model, step)));
}

function columnOf({ tree, features }: Model, node: number): string | null {
  return isLeaf(tree, node) ? null : features[tree.feature[node]].name;
}
