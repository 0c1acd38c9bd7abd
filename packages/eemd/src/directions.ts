import { createRandom, dot } from '@gold/internal';

/** Keeps the directions' random stream apart from those of the noise channels, which count from 0. */
const DIRECTION_STREAM = -1;

/**
 * Unit vectors that cover the sphere evenly: one random orthonormal basis after another. Each complete basis weights all
 * channels equally, which independent draws would do only on average.
 */
export function createDirections(dimension: number, count: number, seed: number): Float64Array[] {
  if (dimension === 1) return [Float64Array.of(1)];
  const random = createRandom(seed, DIRECTION_STREAM);
  const directions: Float64Array[] = [];
  while (directions.length < count) {
    const vector = Float64Array.from({ length: dimension }, () => random.normal());
    for (const earlier of directions.slice(directions.length - (directions.length % dimension))) {
      const projection = dot(vector, earlier);
      for (let i = 0; i < dimension; i++) vector[i] -= projection * earlier[i];
    }
    const norm = Math.sqrt(dot(vector, vector));
    directions.push(vector.map((value) => value / norm));
  }
  return directions;
}
