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
