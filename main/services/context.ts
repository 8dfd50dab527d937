import type { RunJob } from '#main/jobs/job-pool.ts';
import type { Workspace } from '#main/store/workspace.ts';
import type { ChannelName, CheckedRequestOf, ResponseOf } from '#shared/contract/index.ts';
import type { OnProgress } from '#shared/model/progress.ts';
import type { ChosenFiles } from './app/chosen-files.ts';

export interface SaveDialog {
  title: string;
  /** The file name to offer. Characters that file systems refuse are replaced. */
  defaultName: string;
  filters: { name: string; extensions: string[] }[];
}

/** What services need of the desktop. A dialog yields a path, or null when dismissed. */
export interface Desktop {
  askToOpen: () => Promise<string | null>;
  askToSave: (dialog: SaveDialog) => Promise<string | null>;
  readClipboard: () => string | Promise<string>;
  /** The folder of files that ship with the app. */
  resourcesFolder: string;
}

export interface Context {
  workspace: Workspace;
  files: ChosenFiles;
  desktop: Desktop;
  /** Aborts when the window cancels the call or goes away. */
  signal: AbortSignal;
  onProgress: OnProgress;
  /** Runs a job in a worker thread, under this call's signal and progress. */
  run: RunJob;
}

export type Handler<Name extends ChannelName> = (
  request: CheckedRequestOf<Name>,
  context: Context,
) => ResponseOf<Name> | Promise<ResponseOf<Name>>;

/** A handler for each of the channels, as in `Handlers<keyof typeof appChannels>`. */
export type Handlers<Names extends ChannelName = ChannelName> = { [Name in Names]: Handler<Name> };
