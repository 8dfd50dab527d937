import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

export function shuffledPositions(count: number, seed: number): Uint32Array {
  const random = mersenne(seed);
  const positions = new Uint32Array(count);
  for (let next = 0; next < count; next++) {
    const place = uniformInt(random, 0, next);
    positions[next] = positions[place];
    positions[place] = next;
  }
  return positions;
}

const FINE = 2 ** 30;

export class Random {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = mersenne(seed);
  }

  below = (count: number): number => uniformInt(this.#generator, 0, count - 1);
  pick = <Item>(items: readonly Item[]): Item => items[this.below(items.length)];
  /** Above 0, and at most 1. */
  share = (): number => (this.below(FINE) + 1) / FINE;

  some(items: readonly number[], count: number): number[] {
    const left = [...items];
    const taken = Array.from({ length: Math.min(count, items.length) }, () =>
      left.splice(this.below(left.length), 1),
    );
    return taken.flat().toSorted((a, b) => a - b);
  }
}
