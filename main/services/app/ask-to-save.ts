import { checkDistinct } from '#main/export/file-identity.ts';
import type { Context, SaveDialog } from '../context.ts';

/** Asks where to save, and refuses the open workspace and every file that the user has opened. */
export async function askToSave(context: Context, dialog: SaveDialog): Promise<string | null> {
  const path = await context.desktop.askToSave(dialog);
  if (path !== null) checkDistinct([...context.workspace.files, ...context.files.paths], [path]);
  return path;
}
