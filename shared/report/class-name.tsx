import type { ReactElement } from 'react';
import { classColour } from '../formatting/class-colours.ts';
import type { Messages } from '../i18n/en/index.ts';
import type { ClassificationMetrics } from '../model/evaluation.ts';

/** A class is named by its position in the labels. Without `onChoose`, nothing is interactive. */
export interface ClassesProps {
  text: Messages;
  metrics: ClassificationMetrics;
  chosen?: number;
  onChoose?: (position: number) => void;
}

interface Props {
  label: string;
  /** Shown in place of the label where room is short. */
  shortened?: string;
  position: number;
  chosen: boolean;
  onChoose: ClassesProps['onChoose'];
}

/** A class with its colour: a button in the window, plain text on a page. */
export function ClassName({
  label,
  shortened = label,
  position,
  chosen,
  onChoose,
}: Props): ReactElement {
  const content = (
    <>
      <i style={{ background: classColour(position) }} />
      <span title={label}>{shortened}</span>
    </>
  );
  if (!onChoose) return <span className="class-name">{content}</span>;
  return (
    <button
      type="button"
      className="class-name"
      aria-pressed={chosen}
      onClick={() => onChoose(position)}
    >
      {content}
    </button>
  );
}
