import { openDatabase } from './database.ts';
import { DatasetStore } from './dataset-store.ts';
import { ReportStore } from './report-store.ts';
import { TreeStore } from './tree-store.ts';

/**
 * One SQLite file, held by the main thread alone. Ids are never reused, and asking for one that
 * is gone is an InputError.
 */
export interface Workspace {
  datasets: DatasetStore;
  trees: TreeStore;
  reports: ReportStore;
  close: () => void;
}

export async function openWorkspace(path: string): Promise<Workspace> {
  const database = openDatabase(path);
  const datasets = new DatasetStore(database);
  // Unfinished datasets are invisible, so a disk too full to sweep them need not lock the user out.
  await datasets.sweepUnfinished().catch(() => {});
  return {
    datasets,
    trees: new TreeStore(database),
    reports: new ReportStore(database),
    close: () => void database.close(),
  };
}
