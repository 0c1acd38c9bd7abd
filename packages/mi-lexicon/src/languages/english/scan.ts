import { CLAUSE_END, QUESTION_END, SENTENCE_END, type Token } from '../language.ts';
import { findMatchEnd, isLetter, scanNonWord } from '../scanning.ts';
import { lemmatize } from './lemma.ts';

const MAX_LETTERS = 64;
const WORD = /(?:[a-z]\.){2,6}|[\p{L}\p{M}]{1,64}(?:['’]\p{L}{1,8})?/iuy;
/** A full stop that ends no sentence: that of an abbreviation or an initial, or one before a number's digits. */
const INNER_STOP =
  /(?<=\b(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|rs|vs|mrs?|ms|dr|st|inc|ltd|corp|co|(?<!['’])[a-z]))\.|(?<=[\s$])\.(?=\d)/iy;
/** A line that goes on in lower case was only wrapped. */
const WRAP = /\n[ \t]{0,40}(?=[a-z])/y;
const DASH = /(?<=[\s-])-(?=\s)|--/y;

/** The end of a word of plain letters, which most are; `start` for whatever needs the general pattern. */
function findPlainWordEnd(text: string, start: number): number {
  let end = start;
  const limit = Math.min(text.length, start + MAX_LETTERS);
  while (end < limit && isLetter(text.charCodeAt(end))) end++;
  const next = end < text.length ? text.charCodeAt(end) : 0x20;
  return next === 0x20 || next === 0x2c ? end : start;
}

function readPunctuation(text: string, at: number): string | undefined {
  const character = text[at];
  if (character === '.') return findMatchEnd(INNER_STOP, text, at) > at ? undefined : SENTENCE_END;
  if (character === '\n') return findMatchEnd(WRAP, text, at) > at ? undefined : SENTENCE_END;
  if (character === '-') return findMatchEnd(DASH, text, at) > at ? CLAUSE_END : undefined;
  if (character === '!') return SENTENCE_END;
  if (character === '?') return QUESTION_END;
  if (character === '&') return 'and';
  return ',;:|–—…'.includes(character) ? CLAUSE_END : undefined;
}

/** Reads what starts at `start` into `tokens`, and returns its end. */
function scanToken(text: string, start: number, tokens: Token[]): number {
  let end = findPlainWordEnd(text, start);
  if (end === start) {
    end = scanNonWord(text, start, tokens);
    if (end > start) return end;
    end = findMatchEnd(WORD, text, start);
  }
  const word = end > start ? lemmatize(text.slice(start, end)) : readPunctuation(text, end++);
  if (word) tokens.push({ word, start, end });
  return end;
}

/** English text as lemmas, numbers and punctuation. A hyphen separates words as a space does. */
export function scanEnglish(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) at = text.charCodeAt(at) === 0x20 ? at + 1 : scanToken(text, at, tokens);
  return tokens;
}
