import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { writeWhole } from '#main/export/write-whole.ts';
import { choicesSchema, lastViewSchema } from '#shared/model/window.ts';

// Each field falls back by itself, and those of a newer Coppice are kept.
const schema = z.looseObject({
  /** Latest first. */
  recentWorkspaces: z.array(z.string()).catch([]),
  language: choicesSchema.shape.language.catch('system'),
  theme: choicesSchema.shape.theme.catch('system'),
  window: z
    .object({ width: z.int(), height: z.int(), isMaximized: z.boolean() })
    .catch({ width: 1440, height: 900, isMaximized: false }),
  lastView: lastViewSchema.extend({ workspace: z.string() }).nullable().catch(null),
});

type Values = z.infer<typeof schema>;

/** What the app remembers outside any workspace. A missing or broken file means the defaults. */
export class Preferences {
  readonly #path: string;
  #values: Values;
  #lastWrite: Promise<unknown> = Promise.resolve();

  private constructor(path: string, values: Values) {
    this.#path = path;
    this.#values = values;
  }

  static async read(path: string): Promise<Preferences> {
    const values = await readFile(path, 'utf8')
      .then((text) => schema.parse(JSON.parse(text)))
      .catch(() => schema.parse({}));
    return new Preferences(path, values);
  }

  get values(): Readonly<Values> {
    return this.#values;
  }

  change(changes: Partial<Values>): Promise<void> {
    this.#values = { ...this.#values, ...changes };
    const save = () => writeWhole(this.#path, `${JSON.stringify(this.#values, null, 2)}\n`);
    const saving = this.#lastWrite.then(save, save);
    this.#lastWrite = saving;
    return saving;
  }

  /** For conveniences: one that cannot be written still holds until the app closes. */
  remember(changes: Partial<Values>): void {
    this.change(changes).catch(() => {});
  }

  /** Waits for the writes under way. */
  async settled(): Promise<void> {
    await Promise.allSettled([this.#lastWrite]);
  }
}
