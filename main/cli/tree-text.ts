import { shareText, sizeText } from '#main/export/tree/exported.ts';
import { formatNumber } from '#shared/formatting/numbers.ts';
import { en } from '#shared/i18n/en/index.ts';
import { ROOT, type Model } from '#shared/model/tree.ts';
import { conditionOf } from '#shared/tree/conditions.ts';
import { childrenOf, isLeaf } from '#shared/tree/nodes.ts';
import { formatCondition } from '#shared/wording/conditions.ts';
import { printable } from './output.ts';

/** Nodes are numbered breadth first, so the first few are the top of the tree. */
const NODES_OPENED = 60;
const LEVELS_SHOWN = 6;

export function treeText(model: Model): string {
  const { tree } = model;
  const lines = [];
  const pending = [{ node: ROOT, lead: '', indent: '' }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, lead, indent } = next;
    const isOpen = node === ROOT || tree.firstChild[node] < NODES_OPENED;
    const test =
      node === ROOT
        ? 'All rows'
        : formatCondition(en.terms, conditionOf(model, node), LEVELS_SHOWN);
    const answer = isLeaf(tree, node) ? ` → ${answerText(model, node)}` : '';
    const below = isOpen || isLeaf(tree, node) ? '' : '; splits further';
    const name = isLeaf(tree, node) ? `  leaf ${node}` : '';
    lines.push(printable(`${lead}${test}${answer}  (${sizeText(model, en, node)}${below})${name}`));
    for (const [fromLast, child] of (isOpen ? childrenOf(tree, node) : []).toReversed().entries()) {
      const [twig, stem] = fromLast === 0 ? ['└─ ', '   '] : ['├─ ', '│  '];
      pending.push({ node: child, lead: indent + twig, indent: indent + stem });
    }
  }
  if (lines.length < tree.size)
    lines.push(
      'Only the top is shown. --json has every node, and --max-leaves grows a smaller tree.',
    );
  return lines.join('\n');
}

function answerText(model: Model, node: number): string {
  const { tree, target } = model;
  const prediction = tree.prediction[node];
  if (!target.labels) return formatNumber(prediction);
  return `${target.labels[prediction]} ${shareText(model, en, node)}`;
}
