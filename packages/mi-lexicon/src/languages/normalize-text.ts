import { decodeHTMLStrict } from 'entities/decode';
import type { Scanner } from './language.ts';

const APOSTROPHE = '(?:[‘ʼ`´′＇]|&(?:amp;)?(?:#0*39|#x27|#821[67]|#x201[89]|apos|[lr]squo);)';
const AUXILIARY = '(?:did|does|do|is|was|are|were|has|have|had|ca|wo|could|would|should)';
/** Matches most texts in which `VARIANT` matches, and is several times faster. */
const POSSIBLE_VARIANT = /[&‘ʼ`´′＇\u00ad\u200b]|nt\b|NT\b/;
/** An apostrophe variant between letters, a contraction without its apostrophe, an entity, or an invisible character. */
const VARIANT = new RegExp(
  `((?<=[a-z])${APOSTROPHE}(?=[a-z]))|((?<=\\b${AUXILIARY}n)t\\b)|&(?:amp;)?#?\\w{1,8};|[\\u00ad\\u200b]`,
  'gi',
);

function getReplacement([match, apostrophe, contraction]: RegExpExecArray): string {
  if (apostrophe) return "'";
  if (contraction) return "'t";
  // Feeds often escape their text twice.
  return match[0] === '&' ? decodeHTMLStrict(decodeHTMLStrict(match)) : '';
}

/** Wraps `scan` so that it reads decoded entities and standard apostrophes. Offsets refer to the original text. */
export function withNormalization(scan: Scanner): Scanner {
  return (text) => {
    const matches = POSSIBLE_VARIANT.test(text) ? [...text.matchAll(VARIANT)] : [];
    if (matches.length === 0) return scan(text);
    let normalized = '';
    let consumed = 0;
    // From each `offset` of the normalized text on, the original offset is `shift` greater.
    const shifts = matches.map((match) => {
      normalized += text.slice(consumed, match.index) + getReplacement(match);
      consumed = match.index + match[0].length;
      return { offset: normalized.length, shift: consumed - normalized.length };
    });
    let next = 0;
    const toOriginalOffset = (offset: number): number => {
      while (next < shifts.length && shifts[next].offset <= offset) next++;
      return offset + (next > 0 ? shifts[next - 1].shift : 0);
    };
    return scan(normalized + text.slice(consumed)).map(({ word, start, end }) => ({
      word,
      start: toOriginalOffset(start),
      end: toOriginalOffset(end),
    }));
  };
}
