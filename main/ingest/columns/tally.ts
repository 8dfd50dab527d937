/** V8 copies substrings shorter than this. */
const SHORTEST_SLICE = 13;

/** The distinct texts of a column, each with how often and where it first occurs. */
export class Tally {
  readonly texts: string[] = [];
  readonly counts: number[] = [];
  readonly firstLines: number[] = [];
  readonly #codes = new Map<string, number>();

  /** Returns the text's position in `texts`. */
  add(text: string, line: number): number {
    const code = this.#codes.get(text) ?? this.#admit(text, line);
    this.counts[code]++;
    return code;
  }

  #admit(text: string, line: number): number {
    // A cell is a slice of its chunk of the file, and would keep the whole chunk alive.
    const copy = text.length < SHORTEST_SLICE ? text : Buffer.from(text).toString();
    this.#codes.set(copy, this.texts.length);
    this.counts.push(0);
    this.firstLines.push(line);
    return this.texts.push(copy) - 1;
  }
}
