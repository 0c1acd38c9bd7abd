// Presents the terms that a lexicon has learned.
import { type Lexicon, scoreText, tokenize } from '@gold/mi-lexicon';
import type { ReviewedTerm } from '@gold/report';
import { formatTable } from '../output/print.ts';
import { createExcerpt } from './evaluate-examples.ts';

const MAX_SHOWN_PER_GROUP = 20;
const MIN_SHOWN_FACTOR_Z = 3;
/** Examples are sought in this many texts, so the time is bounded. */
const MAX_SEARCHED_TEXTS = 50_000;

export function listLearnedTerms({ entries }: Lexicon): ReviewedTerm[] {
  return entries.flatMap(({ evidence, ...entry }) => (evidence ? [{ ...entry, evidence }] : []));
}

/** `terms`, each with the text in which it agrees best with the score: the most positive one for a positive term. */
export function addExamples(terms: ReviewedTerm[], lexicon: Lexicon, texts: string[]): ReviewedTerm[] {
  // A Chinese term is segmented differently on its own, so the keys have no separators.
  const createKey = (role: string, words: string[]): string => `${role} ${words.join('')}`;
  const keys = new Map<string, string>();
  const examples = new Map<string, { example: string; agreement: number }>();
  for (const text of texts.slice(0, MAX_SEARCHED_TEXTS)) {
    const excerpt = createExcerpt(text);
    const { score, clauses } = scoreText(text, lexicon);
    for (const clause of clauses) {
      for (const { role, text: written, weight, score: termScore, neutrality = 0 } of clause.terms) {
        const key = keys.getOrInsertComputed(role + written, () =>
          createKey(role, tokenize(written, lexicon.language)),
        );
        const agreement = neutrality > Math.abs(weight) ? -Math.abs(score) : Math.sign(termScore) * score;
        if (agreement <= (examples.get(key)?.agreement ?? -Infinity)) continue;
        examples.set(key, { example: excerpt.includes(clause.text) ? excerpt : createExcerpt(clause.text), agreement });
      }
    }
  }
  return terms.map((term) => ({ ...term, example: examples.get(createKey(term.role, term.term.split(' ')))?.example }));
}

function selectStrongest(terms: ReviewedTerm[], getStrength: (term: ReviewedTerm) => number): ReviewedTerm[] {
  return terms
    .filter((term) => getStrength(term) > 0)
    .sort((a, b) => getStrength(b) - getStrength(a))
    .slice(0, MAX_SHOWN_PER_GROUP);
}

/** Tables of the strongest terms of each sign, and of the quantities that invert a move. */
export function formatLearnedTerms(terms: ReviewedTerm[]): string[][] {
  const formatGroup = (name: string, group: ReviewedTerm[]): string[] => {
    const rows = group.map(({ term, weight, evidence: { orientation, z, count } }) => [
      weight.toFixed(2),
      orientation.toFixed(2),
      z.toFixed(1),
      String(count),
      term,
    ]);
    return formatTable({ header: ['Weight', 'SO', 'z', 'Count', name], rows, textColumns: [4] });
  };
  const { words = [], factors = [] } = Object.groupBy(terms, ({ role }) => (role === 'factor' ? 'factors' : 'words'));
  const getStrength = ({ weight, evidence }: ReviewedTerm): number => (evidence.labels ? weight : evidence.z);
  return [
    formatGroup(
      'Word',
      [1, -1].flatMap((sign) => selectStrongest(words, (term) => sign * getStrength(term))),
    ),
    formatGroup(
      'Inverts a move',
      selectStrongest(factors, ({ weight, evidence }) => (evidence.z <= -MIN_SHOWN_FACTOR_Z ? -weight : 0)),
    ),
  ];
}
