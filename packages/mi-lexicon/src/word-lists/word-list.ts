import { InputError } from '@gold/internal';
import type { Term } from '../lexicon/lexicon.ts';

export const LIST_KINDS = ['positive', 'negative', 'negation', 'degree', 'contrast', 'stop', 'word'] as const;

/** What the words of a list are, where the list does not say. */
export type ListKind = (typeof LIST_KINDS)[number];

export interface WordList {
  format: 'hownet' | 'thuocl' | 'loughran-mcdonald' | 'plain';
  /** Ready for the `terms` option of `baseLexicon`, `extendLexicon` and `buildLexicon`. */
  terms: Term[];
  /** What was left out or read in a way worth knowing. */
  notes: string[];
}

/** A line that is not empty, as trimmed cells. */
export interface Row {
  line: number;
  cells: string[];
}

const TERM_DEFAULTS: Record<ListKind, Omit<Term, 'term'>> = {
  positive: { role: 'sentiment', weight: 1 },
  negative: { role: 'sentiment', weight: -1 },
  negation: { role: 'negation', weight: 1 },
  degree: { role: 'degree', weight: 1.4 },
  contrast: { role: 'contrast', weight: 1 },
  stop: { role: 'stop', weight: 0 },
  word: { role: 'word', weight: 0 },
};

export function createTerm(term: string, kind: ListKind): Term {
  return { term, ...TERM_DEFAULTS[kind] };
}

export function createRowError({ line }: Row, problem: string): InputError {
  return new InputError(`loadWordList: line ${line} ${problem}`);
}
