import type { TreeExport } from '#main/export/tree/export-tree.ts';

export const exportJobs = {
  // Loaded on demand, since drawing needs React.
  exportTree: async (request: TreeExport) =>
    (await import('#main/export/tree/export-tree.ts')).exportTree(request),
};
