import { subDays } from 'date-fns/subDays';
import { DAYS_IN_TRASH } from '#shared/model/workspace.ts';
import { DatasetStore } from './dataset-store.ts';
import { HistoryStore } from './history-store.ts';
import { openDatabase } from './open-database.ts';
import { ReportStore } from './report-store.ts';
import { saveCopy } from './save-copy.ts';
import { Trash } from './trash.ts';
import { TreeStore } from './tree-store.ts';

/**
 * One SQLite file, held by the main thread alone. Ids are never reused, and asking for one that
 * is gone is an InputError.
 */
export interface Workspace {
  /** The file, and those that SQLite keeps beside it while it is open. */
  files: string[];
  datasets: DatasetStore;
  trees: TreeStore;
  history: HistoryStore;
  reports: ReportStore;
  trash: Trash;
  /** Leaves out what has been deleted. */
  copyTo: (path: string) => Promise<void>;
  close: () => void;
}

export async function openWorkspace(path: string): Promise<Workspace> {
  const database = await openDatabase(path);
  const datasets = new DatasetStore(database);
  const trees = new TreeStore(database);
  const trash = new Trash(database, datasets);
  // A disk too full for tidying up need not lock the user out.
  await datasets.sweepUnfinished().catch(() => {});
  await trash.empty(subDays(new Date(), DAYS_IN_TRASH)).catch(() => {});
  const [{ file }] = database.pragma('database_list') as { file: string }[];
  return {
    files: ['', '-wal', '-shm'].map((suffix) => file + suffix),
    datasets,
    trees,
    history: new HistoryStore(database, trees),
    reports: new ReportStore(database),
    trash,
    copyTo: (copy) => saveCopy(file, copy),
    close: () => void database.close(),
  };
}
