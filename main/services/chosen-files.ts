import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { ChosenFile } from '#shared/contract/app.ts';
import { isWorkspaceFile } from '#shared/model/workspace.ts';
import { InputError } from '#shared/problem.ts';

/** The files that the user has picked. The window knows them by token alone. */
export class ChosenFiles {
  readonly #paths = new Map<string, string>();
  readonly #announce: (file: ChosenFile) => void;
  /** Null once the window is listening. */
  #waiting: ChosenFile[] | null = [];

  constructor(announce: (file: ChosenFile) => void) {
    this.#announce = announce;
  }

  get paths(): string[] {
    return [...this.#paths.values()];
  }

  choose(path: string): ChosenFile {
    if (isWorkspaceFile(path)) throw new InputError('workspace-not-a-table', { path });
    const token = randomUUID();
    this.#paths.set(token, path);
    return { token, name: basename(path) };
  }

  pathOf(token: string): string {
    const path = this.#paths.get(token);
    if (path === undefined) throw new InputError('file-not-chosen', {});
    return path;
  }

  /** Gives the window a file picked outside it, or keeps it until the window is listening. */
  handOver(path: string): void {
    const file = this.choose(path);
    if (this.#waiting) this.#waiting.push(file);
    else this.#announce(file);
  }

  /** The page is about to be loaded afresh, and will ask for what it missed. */
  keepWaiting(): void {
    this.#waiting ??= [];
  }

  takeWaiting(): ChosenFile[] {
    const files = this.#waiting ?? [];
    this.#waiting = null;
    return files;
  }
}
