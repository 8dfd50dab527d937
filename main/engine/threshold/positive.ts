import type { TreeSettings } from '#shared/model/settings.ts';
import type { ThresholdRule } from '#shared/model/threshold.ts';
import { NONE } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { matchLevels } from '../predict/match-levels.ts';

/** The class that curves are about, and how its threshold is set, if it has one. */
export interface Aim {
  positive: number;
  rule?: ThresholdRule;
}

/** Undefined for amounts, which have no `names`. */
export function aimOf(
  { names, codes }: { names: string[] | null; codes: Uint16Array },
  rows: Uint32Array,
  { target: column, positive: label, threshold: rule }: TreeSettings,
): Aim | undefined {
  if (!names) {
    if (label !== undefined || rule) throw new InputError('positive-needs-classes', { column });
    return undefined;
  }
  if (rule && label === undefined && names.length > 2)
    throw new InputError('threshold-needs-positive', { column, names });
  return { positive: positiveOf({ names, codes }, rows, column, label), rule };
}

/** Unless one is named, the rarest class; of equals, the last: “yes”, not “no”. */
export function positiveOf(
  { names, codes }: { names: string[]; codes: Uint16Array },
  rows: Uint32Array,
  column: string,
  label: string | undefined,
): number {
  if (label !== undefined) {
    const [positive] = matchLevels(names, [label]);
    if (positive === NONE) throw new InputError('no-such-positive', { column, label, names });
    return positive;
  }
  const sizes = new Int32Array(names.length);
  for (let at = 0; at < rows.length; at++) sizes[codes[rows[at]]]++;
  return sizes.lastIndexOf(Math.min(...sizes.filter((size) => size > 0)));
}
