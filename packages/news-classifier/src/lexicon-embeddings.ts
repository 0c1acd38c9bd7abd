import { createRandom } from '@gold/internal';
import type { Lexicon, Role } from '@gold/mi-lexicon';
import { DEFAULT_DIMENSION, type Embeddings } from './embeddings.ts';

/** Roles whose sign says "up" or "down". */
const DIRECTIONAL_ROLES: readonly Role[] = ['move', 'level', 'push', 'sentiment', 'driver'];
/** How much of a word's vector is its own, beside each attribute that it shares. */
const WORD_NOISE_SCALE = 0.3;

/**
 * Vectors in which words of one role and sign are alike, so that what is learned about "falls" also holds for
 * "tumbles", even if no training text has it. Each is the sum of a random vector for each of the word's attributes.
 */
export function lexiconEmbeddings({ entries }: Lexicon): Embeddings {
  const random = createRandom(0);
  const drawVector = (): number[] => Array.from({ length: DEFAULT_DIMENSION }, () => random.normal());
  const cache = new Map<string, number[]>();
  const getVector = (attribute: string): number[] =>
    cache.get(attribute) ?? (cache.set(attribute, drawVector()).get(attribute) as number[]);
  const entriesByTerm = new Map(
    entries
      .filter(
        ({ term, role, domain }) =>
          !term.includes(' ') && role !== 'cue' && role !== 'factor' && (role === 'asset' || !domain),
      )
      .map((entry) => [entry.term, entry]),
  );
  const vectors = [...entriesByTerm.values()].flatMap(({ role, weight, asset }) => {
    const sign = String(Math.sign(weight));
    const attributes = [role, `${role} ${sign} ${asset}`, ...(DIRECTIONAL_ROLES.includes(role) ? [sign] : [])].map(
      getVector,
    );
    return drawVector().map((noise, i) =>
      attributes.reduce((sum, attribute) => sum + attribute[i], WORD_NOISE_SCALE * noise),
    );
  });
  return { dimension: DEFAULT_DIMENSION, words: [...entriesByTerm.keys()], vectors: Float32Array.from(vectors) };
}
