export { sumSimilarities } from './fuzzy';
export { countMatches } from './matches';
export { sumPowerSpectra } from './spectrum';

/** Frees everything that the last job allocated. */
export function reset(): void {
  heap.reset();
}

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}
