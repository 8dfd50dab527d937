import { z } from 'zod';
import { TREE_FILES } from '../model/tree-export.ts';
import type { Warning } from '../model/warnings.ts';
import { channel, id } from './channel.ts';

/** A tree as it is now, or as a report saved it. */
const source = z.union([z.strictObject({ treeId: id }), z.strictObject({ reportId: id })]);
export type TreeSource = z.infer<typeof source>;

export const exportChannels = {
  /** The SVG from which the window paints a PNG. */
  'exports.drawing': channel(source).returns<{ text: string; warnings: Warning[] }>(),
  /** Asks where to write it. Null where the user dismisses the dialog. */
  'exports.save': channel(
    z.union([
      z.strictObject({ source, format: z.enum(TREE_FILES).exclude(['png']) }),
      z.strictObject({ source, format: z.literal('png'), picture: z.instanceof(Uint8Array) }),
    ]),
  ).returns<{ fileName: string; warnings: Warning[] } | null>(),
};
