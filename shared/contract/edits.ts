import { z } from 'zod';
import { editSchema, splitChoiceSchema, type SplitPreview } from '../model/edits.ts';
import type { GrownTree } from '../model/grown-tree.ts';
import { channel, oneNode, oneTree } from './channel.ts';

/** `revision` is the tree's as the caller saw it, since an edit renumbers nodes below its own. */
const revisedNode = oneNode.extend({ revision: z.string() });

/** Every change is saved at once, and can be undone. */
export const editChannels = {
  /**
   * Sets shares of all rows aside, and regrows on the rest. Offer it before the first edit of a
   * tree that was grown on all rows (`isGrownOnAllRows`).
   */
  'edits.setAside': channel(
    oneTree.extend({
      validationShare: z.number().gt(0).max(0.5),
      testShare: z.number().min(0).max(0.4).default(0),
    }),
  ).returns<GrownTree>(),
  /**
   * The node keeps its number. On the first edit a hold-out becomes the validation rows, and a
   * tree grown on all rows is left with training scores alone.
   */
  'edits.apply': channel(revisedNode.extend({ edit: editSchema })).returns<GrownTree>(),
  /** Changes nothing. The first call for a node and column prepares; the rest are quick. */
  'edits.preview': channel(
    revisedNode.extend({ split: splitChoiceSchema }),
  ).returns<SplitPreview>(),
  /** These cover 'trees.regrow' too, so the settings may change. With nothing to do, no error. */
  'edits.undo': channel(oneTree).returns<GrownTree>(),
  'edits.redo': channel(oneTree).returns<GrownTree>(),
  /** Cannot be undone. */
  'edits.openTest': channel(oneTree).returns<GrownTree>(),
};
