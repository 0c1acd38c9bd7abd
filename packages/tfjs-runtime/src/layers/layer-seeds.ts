import { createRandom } from '@gold/internal';

/** Derives a seed for each layer from the model's, so that no two layers, and no two models, start alike. */
export function layerSeeds(seed: number): () => number {
  const random = createRandom(seed);
  return () => random.integer(0x8000_0000);
}
