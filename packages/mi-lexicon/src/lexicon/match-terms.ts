import { endsSentence, isPunctuation, QUESTION_END, type Token } from '../languages/language.ts';
import type { Role } from '../languages/roles.ts';
import type { Vocabulary } from './term-index.ts';
import type { Definition } from './term-table.ts';

/** A word or a phrase of a text. One that the lexicon lacks has the role `word`. */
export interface Item extends Token {
  role: Role;
  definition: Definition | undefined;
  tokenIndex: number;
  tokenCount: number;
}

export interface Clause {
  /** The role of the word that opens it, if that is a link. */
  link: 'contrast' | 'concession' | 'cause' | undefined;
  items: Item[];
  /** Whether it is a question or a condition, and so reports nothing. */
  isQuestion: boolean;
  /** Whether it refers to a week or longer. */
  isLongTerm: boolean;
}

export interface Sentence {
  clauses: Clause[];
}

export interface ParsedText {
  tokens: Token[];
  sentences: Sentence[];
}

/** The longest of `terms` that starts at token `first`, or else that token. */
function readItem(tokens: Token[], first: number, terms: Map<string, Definition>, skipsPunctuation: boolean): Item {
  let match: Definition | undefined;
  let last = first;
  let definition = terms.get(tokens[first].word);
  for (let i = first; definition;) {
    if (definition.role) {
      match = definition;
      last = i;
    }
    if (!definition.successors || ++i === tokens.length) break;
    if (skipsPunctuation && i + 1 < tokens.length && isPunctuation(tokens[i].word)) i++;
    definition = definition.successors.get(tokens[i].word);
  }
  return {
    word: match?.key ?? tokens[first].word,
    start: tokens[first].start,
    end: tokens[last].end,
    role: match?.role ?? 'word',
    definition: match,
    tokenIndex: first,
    tokenCount: last - first + 1,
  };
}

/** Groups tokens into terms, clauses and sentences. A clause ends at punctuation and before a link. */
export function matchTerms(tokens: Token[], { terms, names, hasLooseNames }: Vocabulary): ParsedText {
  const sentences: Sentence[] = [];
  let clauses: Clause[] = [];
  let clause: Clause | undefined;
  for (let i = 0; i < tokens.length;) {
    const { word } = tokens[i];
    if (isPunctuation(word)) {
      if (word === QUESTION_END && clauses.length > 0) clauses[clauses.length - 1].isQuestion = true;
      if (endsSentence(word)) clauses = [];
      // "However, gold fell" is one clause.
      if (endsSentence(word) || clause?.link !== 'contrast' || clause.items.length > 1) clause = undefined;
      i++;
      continue;
    }
    let item = readItem(tokens, i, terms, false);
    if (names.size > 0 && names.has(word)) {
      const name = readItem(tokens, i, names, hasLooseNames);
      if (name.definition && name.tokenCount >= item.tokenCount) item = name;
    }
    const { role } = item;
    const link = role === 'contrast' || role === 'concession' || role === 'cause' ? role : undefined;
    if (!clause || link) {
      if (clauses.length === 0) sentences.push({ clauses });
      clause = { link, items: [], isQuestion: false, isLongTerm: false };
      clauses.push(clause);
    }
    clause.items.push(item);
    if (role === 'question') clause.isQuestion = true;
    if (role === 'period') clause.isLongTerm = true;
    i += item.tokenCount;
  }
  return { tokens, sentences };
}
