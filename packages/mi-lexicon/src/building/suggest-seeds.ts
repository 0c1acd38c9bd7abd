import { checkInteger } from '@gold/internal';
import type { Seeds } from '../growth/seeds.ts';
import { getTermIndex } from '../lexicon/term-index.ts';
import { analyzeText } from '../scoring/analyze-text.ts';
import { type Corpus, consumeCorpus, type ResultFor } from './corpus.ts';
import { type CorpusOptions, createStartingLexicon } from './starting-lexicon.ts';

const CALLER = 'suggestSeeds';

export interface SuggestOptions extends CorpusOptions {
  /** The most seeds a side. Default 10. */
  count?: number;
}

/**
 * Seeds that suit a corpus: the base lexicon's polar terms that it says most of the subject, ranked by the number of
 * texts times the size of the weight. A side is shorter than `count`, or empty, if the corpus has too few.
 *
 * @example buildLexicon(texts, { language: 'en', seeds: suggestSeeds(texts, { language: 'en' }) })
 */
export function suggestSeeds<Texts extends Corpus>(texts: Texts, options: SuggestOptions): ResultFor<Texts, Seeds> {
  const { lexicon, tokenize } = createStartingLexicon(CALLER, options, ['count']);
  const { count = 10 } = options;
  checkInteger(CALLER, 'count', count, 1);
  const index = getTermIndex(CALLER, lexicon);
  const totals = new Map<string, number>();
  const visit = (text: string): void => {
    const seen = new Set<string>();
    for (const { statements } of analyzeText(CALLER, text, index, tokenize).sentences) {
      for (const { item, isOnSubject, isInverted } of statements) {
        if (!isOnSubject || isInverted || item.role === 'driver' || item.role === 'change' || seen.has(item.word))
          continue;
        seen.add(item.word);
        totals.set(item.word, (totals.get(item.word) ?? 0) + (item.definition?.weight ?? 0));
      }
    }
  };
  const selectTop = (sign: number): string[] =>
    [...totals]
      .filter(([, total]) => total * sign > 0)
      .sort(([a, totalA], [b, totalB]) => (totalB - totalA) * sign || (a < b ? -1 : 1))
      .slice(0, count)
      .map(([term]) => term);
  return consumeCorpus(CALLER, texts, visit, () => ({ positive: selectTop(1), negative: selectTop(-1) }));
}
