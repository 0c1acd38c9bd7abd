import type { Token } from '../languages/language.ts';
import type { Role } from '../languages/roles.ts';
import type { Label } from '../lexicon/lexicon.ts';
import type { Clause } from '../lexicon/match-terms.ts';
import type { Statement } from './analyze-text.ts';

export interface TermScore {
  /** As written in the text. */
  text: string;
  role: Role;
  /** Its weight in the lexicon. */
  weight: number;
  /** The negation, degree and reversal words that changed it. For a `factor`, the move that applies to it. */
  modifiers: string[];
  /** What it applies to, as written; null if the lexicon does not know that. */
  about: string | null;
  /** Its part of the text's score. */
  score: number;
  /** With a lexicon learned from labels: its part of the text's `threshold`. */
  neutrality?: number;
}

export interface ClauseScore {
  /** Empty for the intercept of a lexicon learned from labels, which has no terms. */
  text: string;
  /** The sum of its terms' scores. */
  score: number;
  terms: TermScore[];
}

export interface TextScore {
  /** Positive if the subject is going up. A plain move is about ±1, in a headline and in an article alike. */
  score: number;
  label: Label;
  /** False if the text is about neither the subject nor an influence on it. Its label is then neutral. */
  relevant: boolean;
  /** The clauses that have a scored term, in order. Their scores add up to `score`. */
  clauses: ClauseScore[];
  /** With a lexicon learned from labels: the log-odds of the direction, and the magnitude at which neutral ends. */
  direction?: number;
  threshold?: number;
}

export function sliceToken(text: string, { start, end }: Token): string {
  return text.slice(start, end);
}

export function createClauseScore(text: string, { items }: Clause): ClauseScore {
  return { text: text.slice(items[0].start, items[items.length - 1].end), score: 0, terms: [] };
}

export function createTermScore(text: string, { item, topic, modifiers }: Statement, score: number): TermScore {
  return {
    text: sliceToken(text, item),
    role: item.role,
    weight: item.definition?.weight ?? 0,
    modifiers: modifiers.map((modifier) => sliceToken(text, modifier)),
    about: topic ? sliceToken(text, topic) : null,
    score,
  };
}
