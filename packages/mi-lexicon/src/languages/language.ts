import type { Domain, Role } from './roles.ts';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A normalised word, number or mark, and the part of the text that it stands for. */
export interface Token {
  word: string;
  start: number;
  end: number;
}

/** Splits and normalises a text. */
export type Scanner = (text: string) => Token[];

/** The tokens that are not words. Every language reduces its numbers and punctuation to these. */
export const NUMBER = '#';
export const SIGNED_PERCENT: Readonly<Record<string, string>> = { '+': '+#', '-': '-#', '−': '-#' };
export const CLAUSE_END = ',';
export const SENTENCE_END = '.';
export const QUESTION_END = '?';

export function endsSentence(word: string): boolean {
  return word === SENTENCE_END || word === QUESTION_END;
}

export function isPunctuation(word: string): boolean {
  return word === CLAUSE_END || endsSentence(word);
}

/** Terms that share a role and a weight. `terms` is comma-separated, and `{a|b}` stands for each alternative. */
export type TermList = readonly [role: Role, weight: number, terms: string, asset?: string];

/** The names of one asset, and how much its rise says for gold. With `null`, each name is an asset of its own. */
export type AssetList = readonly [asset: string | null, influence: number, terms: string, domain?: Domain];

/** Everything that is particular to one language. */
export interface LanguagePack {
  scan: Scanner;
  /** `scan` without the decoding of entities and apostrophe variants, as lexicons of version 1 require. */
  scanVerbatim: Scanner;
  /** Divides the compounds of which a part is a known term, where the segmenter makes such compounds. */
  divide?(tokens: Token[], getRole: (word: string) => Role | undefined): Token[];
  /** What stands between the words of a phrase. */
  joiner: string;
  assets: readonly AssetList[];
  lists: readonly TermList[];
  domainLists: { company: readonly TermList[]; commodity: readonly TermList[] };
  seeds: { positive: readonly string[]; negative: readonly string[] };
}
