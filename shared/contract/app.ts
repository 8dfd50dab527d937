import { z } from 'zod';
import type { Problem } from '../model/problems.ts';
import type { Appearance, View } from '../model/window.ts';
import { channel, nothing } from './channel.ts';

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
};
