import { z } from 'zod';
import { choicesSchema, lastViewSchema, type Appearance, type LastView } from '../model/window.ts';
import { channel, nothing } from './channel.ts';

export const windowChannels = {
  'window.appearance': channel(nothing).returns<Appearance>(),
  /** The outcome arrives as an 'appearance' event, as it does from the menu. */
  'window.choose': channel(choicesSchema.partial()).returns<void>(),
  /** Null where the last view was of another workspace. */
  'window.lastView': channel(nothing).returns<LastView | null>(),
  /** Which of the menu's Undo and Redo would do something now. */
  'window.offerSteps': channel(
    z.strictObject({ undo: z.boolean(), redo: z.boolean() }),
  ).returns<void>(),
  'window.keepView': channel(lastViewSchema).returns<void>(),
};
