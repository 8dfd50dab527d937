import { parseNumber } from './numbers.ts';

export class MissingMarkers {
  readonly #written: Set<string>;
  readonly #folded: Set<string>;
  readonly #values: number[];

  constructor(markers: readonly string[]) {
    const written = ['', ...markers.map((marker) => marker.trim().normalize())];
    this.#written = new Set(written);
    this.#folded = new Set(written.map((marker) => marker.toLowerCase()));
    this.#values = written
      .map((marker) => [parseNumber(marker, '.'), parseNumber(marker, ',')].find(Number.isFinite))
      .filter((value) => value !== undefined);
  }

  matches(text: string): boolean {
    return this.#written.has(text);
  }

  /** Among numbers and dates “NULL” and “nan” can mean nothing else; among words “Na” and “Nan” can. */
  matchesInAnyCase(text: string): boolean {
    return this.#folded.has(text.toLowerCase());
  }

  /** With the blank. */
  get texts(): string[] {
    return [...this.#written];
  }

  get values(): number[] {
    return [...new Set(this.#values)];
  }

  get hasValues(): boolean {
    return this.#values.length > 0;
  }

  matchesValue(value: number): boolean {
    return this.hasValues && this.#values.includes(value);
  }
}
