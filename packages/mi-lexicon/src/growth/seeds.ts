import { InputError } from '@gold/internal';
import { checkObject } from '../lexicon/check-lexicon.ts';
import { normalizeTerm, type Syntax } from '../lexicon/term-table.ts';
import { checkTexts } from '../validation/check-text.ts';

/** Words or phrases that surely mean up, and down. */
export interface Seeds {
  positive: readonly string[];
  negative: readonly string[];
}

export interface Seed {
  term: string;
  key: string;
  sign: 1 | -1;
}

const MAX_SEEDS = 1000;

/** The seeds in their normal forms, each once. */
export function normalizeSeeds(caller: string, seeds: Seeds, syntax: Syntax): Seed[] {
  checkObject(caller, 'seeds', seeds);
  const found = new Map<string, Seed>();
  for (const side of ['positive', 'negative'] as const) {
    const terms = seeds[side];
    checkTexts(caller, `seeds.${side}`, terms);
    if (terms.length === 0 || terms.length > MAX_SEEDS) {
      throw new InputError(`${caller}: seeds.${side} must have 1 to ${MAX_SEEDS} words, got ${terms.length}`);
    }
    const sign = side === 'positive' ? 1 : -1;
    for (const term of terms) {
      const key = normalizeTerm(term, syntax);
      if (key === '') throw new InputError(`${caller}: seeds.${side} has ${JSON.stringify(term)}, which is no word`);
      const earlier = found.get(key);
      if (!earlier) found.set(key, { term, key, sign });
      else if (earlier.sign !== sign) {
        throw new InputError(`${caller}: the seeds "${earlier.term}" and "${term}" are one word, on opposite sides`);
      }
    }
  }
  return [...found.values()];
}
