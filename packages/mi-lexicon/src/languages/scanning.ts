// What the scanners of all languages share: numbers, markup and links.
import { NUMBER, SENTENCE_END, SIGNED_PERCENT, type Token } from './language.ts';

const DIGITS = /\d+(?:[.,:]\d+)*(?:(?:st|nd|rd|th|k|m|mn|bn|c|g|t)\b)?/iy;
const PERCENT = /(?<![\w%])[-+−]\d+(?:\.\d+)? ?%/y;
const BLOCK_TAG = /<\/?(?:p|br|div|li|h\d|tr)\b[^<>]{0,500}>/iy;
const IGNORED = /<\/?[a-z][^<>\n]{0,500}>|&#?\w{1,8};|(?:https?:\/\/|www\.)[!-~]{0,2000}[\w/]/iy;

/** Whether a character code is that of an unaccented Latin letter. */
export function isLetter(code: number): boolean {
  return (code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a;
}

/** Where a sticky pattern's match at `start` ends; `start` if there is none. */
export function findMatchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/** Reads a number, a tag, an entity or a link at `start` into `tokens`. Returns its end, or `start` if none is there. */
export function scanNonWord(text: string, start: number, tokens: Token[]): number {
  const first = text[start];
  const read = (pattern: RegExp, word: string): number => {
    const end = findMatchEnd(pattern, text, start);
    if (end > start) tokens.push({ word, start, end });
    return end;
  };
  if (first >= '0' && first <= '9') return read(DIGITS, NUMBER);
  if (first === '+' || first === '-' || first === '−') return read(PERCENT, SIGNED_PERCENT[first]);
  const end = first === '<' ? read(BLOCK_TAG, SENTENCE_END) : start;
  return end > start ? end : findMatchEnd(IGNORED, text, start);
}
