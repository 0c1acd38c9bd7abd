import type { Token } from '../language.ts';
import type { Role } from '../roles.ts';

type RoleLookup = (word: string) => Role | undefined;

/** Where to cut a word that the lexicon lacks, so that a term inside it stands alone. */
function findSplitOffsets(word: string, getRole: RoleLookup): number[] {
  for (let cut = 1; word.length > 2 && cut < word.length; cut++) {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)];
    // One character can make a new word of a topic, as in 黄金周, but hardly of a move, as in 大跳水.
    if (head.length === 1 ? getRole(tail) === 'move' : tail.length > 1 && (getRole(head) || getRole(tail)))
      return [cut];
  }
  const [rise, fall] = [word.indexOf('涨'), word.indexOf('跌')];
  if (rise >= 0 === fall >= 0) return [];
  // These two characters keep their meaning inside nearly every word.
  const at = Math.max(rise, fall);
  return [at, at + 1].filter((cut) => cut > 0 && cut < word.length);
}

/** Splits the dictionary's compounds, such as 价格上涨 and 涨回, where they would hide a term. */
export function divideCompounds(tokens: Token[], getRole: RoleLookup): Token[] {
  const divided: Token[] = [];
  for (const token of tokens) {
    const { word, start, end } = token;
    const whole = word.length === 1 || word.charCodeAt(0) < 0x80 || getRole(word);
    let from = 0;
    for (const cut of whole ? [] : findSplitOffsets(word, getRole)) {
      divided.push({ word: word.slice(from, cut), start: start + from, end: start + cut });
      from = cut;
    }
    divided.push(from > 0 ? { word: word.slice(from), start: start + from, end } : token);
  }
  return divided;
}
