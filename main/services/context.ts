import type { Jobs } from '#main/core/jobs.ts';
import { checkDistinct } from '#main/export/file-identity.ts';
import type { Run } from '#main/jobs/job-pool.ts';
import type { Workspace } from '#main/store/workspace.ts';
import type { WorkspaceState } from '#shared/contract/app.ts';
import type { ChannelName, CheckedRequestOf, ResponseOf } from '#shared/contract/index.ts';
import type { Messages } from '#shared/i18n/en/index.ts';
import { catalogues } from '#shared/i18n/languages.ts';
import type { Problem } from '#shared/model/problems.ts';
import type { OnProgress } from '#shared/model/progress.ts';
import type { Appearance, Choices, LastView, Language } from '#shared/model/window.ts';
import type { ChosenFiles } from './chosen-files.ts';

export interface FileDialog {
  title: string;
  filters: { name: string; extensions: string[] }[];
}

export interface SaveDialog extends FileDialog {
  /** The file name to offer. Characters that file systems refuse are replaced. */
  defaultName: string;
}

/** What services need of the desktop. A dialog yields a path, or null when dismissed. */
export interface Desktop {
  /** Asks for a table, unless told otherwise. */
  askToOpen: (dialog?: FileDialog) => Promise<string | null>;
  askToSave: (dialog: SaveDialog) => Promise<string | null>;
  printPdf: (html: string) => Promise<Uint8Array>;
  readClipboard: () => string | Promise<string>;
  /** Enables or disables the menu's Undo and Redo. */
  offerSteps: (steps: { undo: boolean; redo: boolean }) => void;
  /** The folder of files that ship with the app. */
  resourcesFolder: string;
}

/** The commands return at once, since a change of workspace waits for every call to end. */
export interface Workspaces {
  state: () => WorkspaceState;
  create: () => void;
  choose: () => void;
  /** Tries again to open the one that could not be. */
  retry: () => void;
}

/** What the window is like from one launch to the next. */
export interface WindowMemory {
  appearance: () => Appearance;
  choose: (choices: Partial<Choices>) => void;
  lastView: () => LastView | null;
  keepView: (view: LastView) => void;
}

/** Errors of Coppice's own. */
export interface Faults {
  /** Those that the window has yet to show. */
  take: () => Problem[];
  /** Logs an error of the page, and reloads the page if it was left blank. */
  ofPage: (stack: string, isBlank: boolean) => void;
  openLog: () => Promise<void>;
}

export interface Context {
  /** Reading this throws while no workspace is open. */
  workspace: Workspace;
  workspaces: Workspaces;
  files: ChosenFiles;
  desktop: Desktop;
  memory: WindowMemory;
  faults: Faults;
  /** The window's name for this call. */
  callId: string;
  /** Aborts when the window cancels the call or goes away. */
  signal: AbortSignal;
  onProgress: OnProgress;
  /** Runs a job in a worker thread, under this call's signal and progress. */
  run: Run<Jobs>;
}

export type Handler<Name extends ChannelName> = (
  request: CheckedRequestOf<Name>,
  context: Context,
) => ResponseOf<Name> | Promise<ResponseOf<Name>>;

export type Handlers = { [Name in ChannelName]: Handler<Name> };

/** Asks where to save, and refuses the open workspace and every file that the user has opened. */
export async function askToSave(context: Context, dialog: SaveDialog): Promise<string | null> {
  const path = await context.desktop.askToSave(dialog);
  if (path !== null) checkDistinct([...context.workspace.files, ...context.files.paths], [path]);
  return path;
}

// One for the whole process. Only the window's shell changes it, so the command line stays English.
let language: Language = 'en';

export const spokenLanguage = (): Language => language;
export const spokenText = (): Messages => catalogues[language];

export function speak(next: Language): void {
  language = next;
}
