import { isLearned } from '../languages/roles.ts';
import type { Entry } from './lexicon.ts';

/** The cues that start with one word: the word itself, and its pairs by their second word. */
export interface CueNode {
  id: number | undefined;
  pairs: Map<string, number> | undefined;
}

export interface LearnedTerms {
  cues: Map<string, CueNode>;
  factors: Map<string, number>;
  /** The weight and the neutrality of each id, interleaved. Scoring reads them faster here than from the entries. */
  coefficients: Float64Array;
}

/** Separates the two words of a cue in every language. */
export const CUE_SEPARATOR = ' ';

const cache = new WeakMap<readonly Entry[], LearnedTerms>();

function indexLearnedTerms(entries: readonly Entry[]): LearnedTerms {
  const cues = new Map<string, CueNode>();
  const factors = new Map<string, number>();
  const learned = entries.filter(({ role }) => isLearned(role));
  const getNode = (word: string): CueNode =>
    cues.getOrInsertComputed(word, () => ({ id: undefined, pairs: undefined }));
  for (const [id, entry] of learned.entries()) {
    if (entry.role === 'factor') factors.set(entry.term, id);
    if (entry.role !== 'cue') continue;
    getNode(entry.term).id = id;
    // A custom token can contain the separator, so every split is a possible pair.
    const words = entry.term.split(CUE_SEPARATOR);
    for (let split = 1; split < words.length; split++) {
      const node = getNode(words.slice(0, split).join(CUE_SEPARATOR));
      node.pairs ??= new Map();
      node.pairs.set(words.slice(split).join(CUE_SEPARATOR), id);
    }
  }
  return {
    cues,
    factors,
    coefficients: Float64Array.from(learned.flatMap(({ weight, neutrality = 0 }) => [weight, neutrality])),
  };
}

/** The lookup tables of the `cue` and `factor` entries, whose terms are stored in normal form. */
export function getLearnedTerms(entries: readonly Entry[]): LearnedTerms {
  return cache.getOrInsertComputed(entries, indexLearnedTerms);
}
