import { write, type Database } from './database.ts';
import type { TreeContent, TreeStore } from './tree-store.ts';

export type Direction = 'undo' | 'redo';

const MOST_STEPS = 200;

/** A stack of each tree's earlier states, and one of the states that were undone. */
export class HistoryStore {
  readonly #database: Database;
  readonly #trees: TreeStore;

  constructor(database: Database, trees: TreeStore) {
    this.#database = database;
    this.#trees = trees;
  }

  /** Replaces a tree in a way that can be undone. */
  change(treeId: number, content: TreeContent): void {
    const forget = `DELETE FROM tree_states WHERE tree_id = @treeId AND id NOT IN (
      SELECT id FROM tree_states WHERE tree_id = @treeId AND direction = 'undo'
      ORDER BY id DESC LIMIT ${MOST_STEPS})`;
    write(this.#database, () => {
      this.#push(treeId, 'undo');
      this.#trees.replace(treeId, content);
      this.#database.prepare(forget).run({ treeId });
    });
  }

  can(treeId: number, direction: Direction): boolean {
    return this.#top(treeId, direction) !== null;
  }

  step(treeId: number, direction: Direction): void {
    const id = this.#top(treeId, direction);
    if (id === null) return;
    const restore = `UPDATE trees SET revision = revision + 1,
      (summary, details, model) = (SELECT summary, details, model FROM tree_states WHERE id = @id)
      WHERE id = @treeId`;
    write(this.#database, () => {
      this.#push(treeId, direction === 'undo' ? 'redo' : 'undo');
      this.#database.prepare(restore).run({ id, treeId });
      this.#database.prepare('DELETE FROM tree_states WHERE id = ?').run(id);
    });
  }

  #top(treeId: number, direction: Direction): number | null {
    const sql = 'SELECT max(id) AS id FROM tree_states WHERE tree_id = ? AND direction = ?';
    const select = this.#database.prepare<[number, string], { id: number | null }>(sql);
    return select.get(treeId, direction)?.id ?? null;
  }

  #push(treeId: number, direction: Direction): void {
    const sql = `INSERT INTO tree_states (tree_id, direction, summary, details, model)
      SELECT id, @direction, summary, details, model FROM trees WHERE id = @treeId`;
    this.#database.prepare(sql).run({ treeId, direction });
  }
}
