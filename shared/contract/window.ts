import { choicesSchema, lastViewSchema, type Appearance, type LastView } from '../model/window.ts';
import { channel, nothing } from './channel.ts';

export const windowChannels = {
  'window.appearance': channel(nothing).returns<Appearance>(),
  /** The outcome arrives as an 'appearance' event, as it does from the menu. */
  'window.choose': channel(choicesSchema.partial()).returns<void>(),
  /** Null where the last view was of another workspace. */
  'window.lastView': channel(nothing).returns<LastView | null>(),
  'window.keepView': channel(lastViewSchema).returns<void>(),
};
