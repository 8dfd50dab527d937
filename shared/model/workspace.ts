export const WORKSPACE_EXTENSION = 'coppice';
export const DAYS_IN_TRASH = 30;
export const ITEM_KINDS = ['dataset', 'tree', 'report'] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];

export interface Item {
  kind: ItemKind;
  id: number;
}

export interface DeletedItem extends Item {
  name: string;
  /** In ISO form. */
  deletedAt: string;
  /** How many trees went with a dataset. */
  trees: number;
  /** The name of a tree's dataset. */
  dataset: string | null;
}

export function isWorkspaceFile(path: string): boolean {
  return path.toLowerCase().endsWith(`.${WORKSPACE_EXTENSION}`);
}
