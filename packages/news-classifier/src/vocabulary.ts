import { InputError } from '@gold/internal';
import { type Language, tokenize } from '@gold/mi-lexicon';

const UNKNOWN = 0;
const PADDING = 1;
/** The id of the vocabulary's first word. */
export const FIRST_WORD_ID = 2;

/** No word is longer, so the rest of a long text need not be read. */
const CHARACTERS_PER_WORD = 100;
const MAX_PART_LENGTH = 6;

export function checkTexts(caller: string, texts: readonly string[]): void {
  if (!Array.isArray(texts)) throw new InputError(`${caller}: texts must be an array of strings`);
  const index = texts.findIndex((text) => typeof text !== 'string');
  if (index >= 0) throw new InputError(`${caller}: texts[${index}] is ${String(texts[index])}, not a string`);
}

/** The first `length` words and marks of a text. */
export function extractWords(text: string, language: Language, length: number, decode: boolean = true): string[] {
  return tokenize(text.slice(0, length * CHARACTERS_PER_WORD), language, { punctuation: true, decode }).slice(
    0,
    length,
  );
}

export function createIdMap(vocabulary: readonly string[]): Map<string, number> {
  return new Map(vocabulary.map((word, i) => [word, FIRST_WORD_ID + i]));
}

/** The longest known words within a Chinese compound, since the segmenter keeps 价格上涨 in one piece. */
function splitCompound(word: string, ids: Map<string, number>): number[] {
  const parts: number[] = [];
  for (let start = 0; start < word.length; start++) {
    for (let end = Math.min(word.length, start + MAX_PART_LENGTH); end >= start + 2; end--) {
      const id = ids.get(word.slice(start, end));
      if (id === undefined) continue;
      parts.push(id);
      start = end - 1;
      break;
    }
  }
  return parts;
}

/** The ids of the words that are known, or have known parts, and `UNKNOWN` for each of the others. */
function convertToIds(words: readonly string[], ids: Map<string, number>): number[] {
  return words.flatMap((word) => {
    const id = ids.get(word);
    if (id !== undefined) return id;
    const parts = /\p{Script=Han}/u.test(word) ? splitCompound(word, ids) : [];
    return parts.length > 0 ? parts : UNKNOWN;
  });
}

/** One row of `length` ids for each text. */
export function encodeTexts(texts: readonly string[][], ids: Map<string, number>, length: number): Float32Array {
  const rows = new Float32Array(texts.length * length).fill(PADDING);
  for (const [row, words] of texts.entries()) rows.set(convertToIds(words, ids).slice(0, length), row * length);
  return rows;
}

/** False for a text of nothing but numbers, marks and unknown words. */
export function hasKnownWord(words: readonly string[], ids: Map<string, number>): boolean {
  return words.some((word) => /\p{L}/u.test(word) && convertToIds([word], ids)[0] !== UNKNOWN);
}
