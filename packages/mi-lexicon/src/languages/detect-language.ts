import { checkNoOptions } from '@gold/internal';
import { checkText } from '../validation/check-text.ts';
import type { Language } from './language.ts';
import { isLetter } from './scanning.ts';

const SAMPLE_LENGTH = 1000;
/** One Chinese character says about as much as this many letters. */
const LETTERS_PER_CHARACTER = 4;

/**
 * Tells Chinese from English by the script of a text's first 1,000 characters, and loads neither language. Names and
 * tickers in the other script do not mislead it. Whatever is not Chinese, an empty text too, is given as `'en'`.
 *
 * @example detectLanguage('COMEX黄金上涨') // 'zh'
 */
export function detectLanguage(text: string): Language {
  checkNoOptions('detectLanguage', arguments[1]);
  checkText('detectLanguage', 'text', text);
  let balance = 0;
  for (let i = Math.min(text.length, SAMPLE_LENGTH) - 1; i >= 0; i--) {
    const code = text.charCodeAt(i);
    if (code >= 0x3400 && code <= 0x9fff) balance += LETTERS_PER_CHARACTER;
    else if (isLetter(code)) balance--;
  }
  return balance > 0 ? 'zh' : 'en';
}
