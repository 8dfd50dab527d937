import { useMemo, type CSSProperties } from 'react';
import { DifferenceMark } from '#renderer/parts/drawing/marks.tsx';
import { ClassBar } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { cardWriter, type CardWriter } from '#shared/drawing/cards.ts';
import { classColour } from '#shared/formatting/class-colours.ts';
import { ROOT, type Model } from '#shared/model/tree.ts';
import { conditionOf } from '#shared/tree/conditions.ts';
import { childrenOf } from '#shared/tree/nodes.ts';
import { formatTest } from '#shared/wording/conditions.ts';
import styles from './trees.module.css';

const LEVELS_NAMED = 4;

/** A whole tree, one node to a line: it stays legible in half a window, where cards would fold. */
export function TreeOutline({ model }: { model: Model }) {
  const text = useText();
  const cardOf = useMemo(() => cardWriter(model, text), [model, text]);
  return (
    <ul className={styles.outline}>
      <Branch model={model} node={ROOT} cardOf={cardOf} />
    </ul>
  );
}

/** Groups of levels go by their first level, so that a split which two trees share reads alike in both. */
function branchesInOrder(model: Model, node: number): number[] {
  const children = childrenOf(model.tree, node);
  const firstLevel = (child: number) => model.tree.levels.get(child)?.at(0) ?? Infinity;
  return children.toSorted((one, other) => firstLevel(one) - firstLevel(other) || one - other);
}

function Branch({ model, node, cardOf }: { model: Model; node: number; cardOf: CardWriter }) {
  const { terms } = useText();
  const card = cardOf({ node });
  const { labels } = model.target;
  const colour = card.label === null ? undefined : classColour(card.label);
  return (
    <li>
      <div className={styles.line}>
        {node !== ROOT && (
          <span title={card.condition} className={styles.test}>
            {formatTest(terms, conditionOf(model, node), LEVELS_NAMED)}
          </span>
        )}{' '}
        <span
          title={card.title}
          data-kind={card.kind}
          className={styles.node}
          style={{ '--class-colour': colour } as CSSProperties}
        >
          <b>{card.title}</b> {card.figure}
        </span>
        <DifferenceMark node={node} />{' '}
        <span className={styles.rows}>{[card.name, card.rows].filter(Boolean).join(' · ')}</span>
        {labels && (
          <span className={styles.mix}>
            <ClassBar
              classes={card.tally.classes}
              labels={labels}
              isWeighted={card.weight !== null}
            />
          </span>
        )}
      </div>
      {card.kind === 'split' && (
        <ul>
          {branchesInOrder(model, node).map((child) => (
            <Branch key={child} model={model} node={child} cardOf={cardOf} />
          ))}
        </ul>
      )}
    </li>
  );
}
