import { CLAUSE_END, QUESTION_END, SENTENCE_END, type Token } from '../language.ts';
import { findMatchEnd, scanNonWord } from '../scanning.ts';
import { foldCharacters } from './fold.ts';

/** Cuts a run of Chinese characters into words that, joined, give the run again. */
export type Segmenter = (run: string) => string[];

const HAN = /\p{Script=Han}{1,2000}/uy;
const LATIN = /[a-z]{1,64}/y;
/** Headlines use a space for a comma, but spaces around numbers and Latin words are only typography. */
const PAUSE = /(?<=[\p{Script=Han}%])\s+(?=\p{Script=Han})/uy;

function readPunctuation(text: string, at: number): string | undefined {
  const character = text[at];
  if ('。!\n'.includes(character)) return SENTENCE_END;
  if (character === '?') return QUESTION_END;
  if (character === '、') return '和';
  return '，,;：:|—…】'.includes(character) || findMatchEnd(PAUSE, text, at) > at ? CLAUSE_END : undefined;
}

function scanToken(text: string, start: number, tokens: Token[], segment: Segmenter): number {
  let end = findMatchEnd(HAN, text, start);
  if (end > start) {
    let at = start;
    for (const word of segment(text.slice(start, end))) {
      tokens.push({ word, start: at, end: at + word.length });
      at += word.length;
    }
    return end;
  }
  end = scanNonWord(text, start, tokens);
  if (end > start) return end;
  end = findMatchEnd(LATIN, text, start);
  const word = end > start ? text.slice(start, end) : readPunctuation(text, end++);
  if (word) tokens.push({ word, start, end });
  return end;
}

/** Chinese text as words, numbers and punctuation. */
export function scanChinese(written: string, segment: Segmenter): Token[] {
  // The dictionary has this as a word, but it is only a divider in headlines.
  const text = foldCharacters(written).replaceAll('丨', '|');
  const tokens: Token[] = [];
  for (let at = 0; at < text.length;) at = scanToken(text, at, tokens, segment);
  return tokens;
}
