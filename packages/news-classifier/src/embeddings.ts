import { checkFinite, checkInteger, InputError } from '@gold/internal';
import type { Network } from '@gold/tfjs-runtime';
import { LIMITS } from './config.ts';
import { FIRST_WORD_ID } from './vocabulary.ts';

/** The root mean square that vectors are scaled to, so that one learning rate suits every source. */
const SCALE = 0.1;

export const DEFAULT_DIMENSION = 64;

/** Word vectors. */
export interface Embeddings {
  dimension: number;
  /** In lower case, the most candidates first. */
  words: string[];
  /** `words × dimension`. */
  vectors: Float32Array;
}

export function checkEmbeddings(caller: string, { dimension, words, vectors }: Embeddings): void {
  checkInteger(caller, 'embeddings.dimension', dimension, 1, LIMITS.dimension);
  checkFinite(caller, 'embeddings.vectors', vectors);
  if (!Array.isArray(words) || vectors.length !== words.length * dimension) {
    throw new InputError(`${caller}: embeddings.vectors must have ${dimension} values for each of embeddings.words`);
  }
}

/** Gives each word of the vocabulary that has a vector that vector. The others keep their random one. */
export function assignEmbeddings(network: Network, vocabulary: string[], embeddings: Embeddings): void {
  const { dimension, words, vectors } = embeddings;
  const rows = new Map(words.map((word, row) => [word, row]));
  const rootMeanSquare = Math.sqrt(vectors.reduce((sum, value) => sum + value * value, 0) / vectors.length) || 1;
  const [table, ...rest] = network.getWeights();
  for (const [i, word] of vocabulary.entries()) {
    const row = rows.get(word);
    if (row === undefined) continue;
    const vector = vectors
      .subarray(row * dimension, (row + 1) * dimension)
      .map((value) => (value * SCALE) / rootMeanSquare);
    table.set(vector, (FIRST_WORD_ID + i) * dimension);
  }
  network.setWeights([table, ...rest]);
}
