import { z } from 'zod';
import type { Problem } from '../model/problems.ts';
import {
  type Appearance,
  type View,
  choicesSchema,
  lastViewSchema,
  type LastView,
} from '../model/window.ts';
import { ITEM_KINDS, type DeletedItem } from '../model/workspace.ts';
import { channel, nothing, id } from './channel.ts';

/** A file that the user picked. Only the main process knows the path behind the token. */
export interface ChosenFile {
  token: string;
  name: string;
}

export const fileToken = z.uuid();

/** What the native menu asks of the window. */
export type Command = 'undo' | 'redo' | 'find' | 'save-report' | 'export' | 'open-model';

/** What the main process tells the window unasked. */
export type AppEvent =
  | { type: 'open-file'; file: ChosenFile }
  | { type: 'command'; command: Command }
  | { type: 'show-view'; view: View }
  | { type: 'appearance'; appearance: Appearance }
  | { type: 'copy-saved'; fileName: string }
  | { type: 'fault' }
  | { type: 'failed'; problem: Problem };

export interface WorkspaceState {
  name: string;
  /** Why it could not be opened. */
  problem: Problem | null;
}

export const appChannels = {
  'app.chooseFile': channel(nothing).returns<ChosenFile | null>(),
  /** Files handed over before the window was listening. Later ones arrive as 'open-file' events. */
  'app.takeLaunchFiles': channel(nothing).returns<ChosenFile[]>(),
  /** The faults that no call carried. A 'fault' event says that there are more. */
  'faults.take': channel(nothing).returns<Problem[]>(),
  'faults.log': channel(
    z.strictObject({ stack: z.string(), isBlank: z.boolean() }),
  ).returns<void>(),
  'faults.openLog': channel(nothing).returns<void>(),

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

  'workspace.get': channel(nothing).returns<WorkspaceState>(),
  /** Returns at once. The page is loaded afresh on success, and hears of a failure by an event. */
  'workspace.ask': channel(z.strictObject({ to: z.enum(['create', 'choose', 'retry']) })).returns(),
  'trash.list': channel(nothing).returns<DeletedItem[]>(),
  'trash.restore': channel(z.strictObject({ kind: z.enum(ITEM_KINDS), id })).returns(),
  'trash.empty': channel(nothing).returns(),
};
