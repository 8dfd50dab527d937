import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

const LARGEST_BYTES = 512 * 1024;
const LONGEST_ENTRY = 8000;

/** A full log replaces the one before it. Writes at once, since the process may be about to end. */
export class ErrorLog {
  readonly path: string;
  readonly #olderPath: string;

  constructor(folder: string) {
    this.path = join(folder, 'coppice.log');
    this.#olderPath = join(folder, 'coppice.old.log');
  }

  add(entry: string): void {
    try {
      const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
      if (size > LARGEST_BYTES) renameSync(this.path, this.#olderPath);
      const text = `${new Date().toISOString()} ${entry.slice(0, LONGEST_ENTRY)}\n\n`;
      appendFileSync(this.path, text, { mode: 0o600 });
    } catch {
      // A full disk must not turn one error into two.
    }
  }
}
