import { checkChoice, checkOptions } from '@gold/internal';
import { checkText } from '../validation/check-text.ts';
import { isPunctuation, type Language } from './language.ts';
import { getLanguagePack } from './registry.ts';

export interface TokenizeOptions {
  /** Keep punctuation, as `,` (a clause ends), `.` (a sentence ends) and `?`. Default false. */
  punctuation?: boolean;
  /** Decode HTML entities, and read every kind of apostrophe, or none, in a contraction. Default true. */
  decode?: boolean;
}

/**
 * The normalised words of a text: lower-case lemmas for English, jieba's words for Chinese. A number is `#`, and a
 * signed percentage `+#` or `-#`. Markup and links are dropped. Stop words stay, since "not" and "up" matter, and so
 * do comparatives: "higher" is a move, "high" a level.
 *
 * @example tokenize("Gold didn't rise 2%", 'en') // ['gold', 'not', 'rise', '#']
 */
export function tokenize(text: string, language: Language, options: TokenizeOptions = {}): string[] {
  checkOptions('tokenize', options, ['punctuation', 'decode']);
  const { punctuation = false, decode = true } = options;
  checkChoice('tokenize', 'punctuation', punctuation, [true, false]);
  checkChoice('tokenize', 'decode', decode, [true, false]);
  checkText('tokenize', 'text', text);
  const { scan, scanVerbatim } = getLanguagePack('tokenize', language);
  const words = (decode ? scan : scanVerbatim)(text).map((token) => token.word);
  return punctuation ? words : words.filter((word) => !isPunctuation(word));
}
