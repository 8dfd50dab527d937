import type { ReactElement, ReactNode } from 'react';
import type { Messages } from '../i18n/en/index.ts';
import type { LeafScore } from '../model/evaluation.ts';
import type { Model } from '../model/tree.ts';
import { sum } from '../tree/impurity.ts';
import { leafCount } from '../tree/nodes.ts';
import { branchShapes } from './branches.ts';
import { cardWriter, type Card, scoredCardWriter } from './cards.ts';
import { INK } from './ink.ts';
import { layOut, spacingFor, type Place } from './layout.ts';
import { NAME_DROP, SvgCard, SvgPill } from './svg-card.tsx';
import { unfoldAll, unfoldToFit } from './unfolding.ts';

const MARGIN = 8;
const NOTE_HEIGHT = 36;

interface Props {
  model: Model;
  text: Messages;
  /** How many cards may end a branch. A larger tree keeps the splits that gain most. */
  mostLeaves?: number;
  /** A file's rows, to count on the cards in place of the training rows. */
  scores?: LeafScore[];
  children?: ReactNode;
}

/** A still drawing that needs no style sheet. */
export function TreeSvg({ model, text, mostLeaves = 10, scores, children }: Props): ReactElement {
  const { tree } = model;
  const open =
    leafCount(tree) <= mostLeaves
      ? unfoldAll(tree)
      : unfoldToFit(tree, (tried) => layOut(tree, tried).places.filter(isEnd).length <= mostLeaves);
  const layout = layOut(tree, open, spacingFor(model.recipe));
  const branches = branchShapes(layout);
  const cardOf = scores ? scoredCardWriter(model, text, scores) : cardWriter(model, text);
  const cards = layout.places.map((place) => ({ place, card: cardOf(place) }));
  const cutOff = cards.filter(isCutOff);
  const hiddenLeaves = sum(cutOff.map(({ card }) => card.leaves));
  const width = layout.width + 2 * MARGIN;
  const height = layout.height + 2 * MARGIN + (hiddenLeaves > 0 ? NOTE_HEIGHT : NAME_DROP);

  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      role="img"
      aria-label={text.tree.name(model.target.name)}
      width={width}
      height={height}
      viewBox={`${-MARGIN} ${-MARGIN} ${width} ${height}`}
      fontFamily="Inter, system-ui, sans-serif"
      fill={INK.text}
    >
      {children}
      <g fill="none" stroke={INK.branch}>
        {branches.map(({ to, path, thickness }) => (
          <path key={to.key} d={path} strokeWidth={thickness.toFixed(1)} />
        ))}
      </g>
      {cards.map(({ place, card }) => (
        <SvgCard key={place.key} card={card} box={place} />
      ))}
      {branches
        .filter(({ to }) => !to.rest)
        .map(({ to, label }) => (
          <SvgPill key={to.key} {...label} label={cardOf(to).test} mostWidth={to.width} />
        ))}
      {cutOff.map(({ place, card }) => (
        <SvgPill
          key={place.key}
          x={place.x + place.width / 2}
          y={place.y + place.height + 3}
          label={text.tree.foldedLeaves(card.leaves)}
          mostWidth={place.width}
        />
      ))}
      {hiddenLeaves > 0 && (
        <text y={layout.height + NOTE_HEIGHT - 4} fontSize={12} fill={INK.muted}>
          {text.tree.cutOff(hiddenLeaves, leafCount(tree))}
        </text>
      )}
    </svg>
  );
}

function isEnd(place: Place): boolean {
  return place.children.length === 0;
}

function isCutOff({ place, card }: { place: Place; card: Card }): boolean {
  return isEnd(place) && card.kind !== 'leaf';
}
