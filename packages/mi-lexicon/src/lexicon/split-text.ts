import { InputError } from '@gold/internal';
import { isPunctuation, type Token } from '../languages/language.ts';
import { checkTexts, describeType } from '../validation/check-text.ts';
import type { Lexicon } from './lexicon.ts';
import type { Vocabulary } from './term-index.ts';

/** The user's own way to split a text into words. Punctuation that it returns ends clauses and sentences. */
export type Tokenizer = (text: string) => readonly string[];

/** A function cannot be part of plain data, so each lexicon's tokenizer is stored here. */
export const tokenizers: WeakMap<Lexicon, Tokenizer> = new WeakMap();

/** The tokenizer that goes with a lexicon: the one given, or else the one that it was built with. */
export function resolveTokenizer(
  caller: string,
  lexicon: Lexicon,
  given: Tokenizer | undefined,
): Tokenizer | undefined {
  if (given !== undefined && typeof given !== 'function') {
    throw new InputError(`${caller}: tokenize must be a function from a text to its words, got ${describeType(given)}`);
  }
  if (given || !lexicon.customTokenizer) return given;
  const stored = tokenizers.get(lexicon);
  if (stored) return stored;
  throw new InputError(`${caller}: this lexicon was built with its own tokenize; pass that function as an option`);
}

/** The user's words, normalised as terms are. Each stays one token, apart from the punctuation around it. */
function applyTokenizer(caller: string, text: string, { pack, scan }: Vocabulary, tokenize: Tokenizer): Token[] {
  const words = tokenize(text);
  checkTexts(caller, 'the result of tokenize', words);
  const tokens: Token[] = [];
  let end = 0;
  for (const written of words) {
    // A tokenizer may rewrite words, and so only a short range is searched for each.
    const offset = text.slice(end, end + written.length + 100).indexOf(written);
    const start = end + Math.max(offset, 0);
    if (offset >= 0) end = start + written.length;
    let current: Token | undefined;
    for (const { word } of scan(written)) {
      if (current && !isPunctuation(word)) current.word += pack.joiner + word;
      else tokens.push({ word, start, end });
      current = isPunctuation(word) ? undefined : tokens.at(-1);
    }
  }
  return tokens;
}

export function splitText(caller: string, text: string, vocabulary: Vocabulary, tokenize?: Tokenizer): Token[] {
  const { pack, scan, terms, names } = vocabulary;
  if (tokenize) return applyTokenizer(caller, text, vocabulary, tokenize);
  const tokens = scan(text);
  return pack.divide?.(tokens, (word) => names.get(word)?.role ?? terms.get(word)?.role) ?? tokens;
}
