import wink from 'wink-lemmatizer';

/** Words whose dictionary lemma is another word than the one that market news means. */
const INVARIANT_WORDS = new Set(
  `fed ground bit bound evening data media dove boss ones glasses rating earnings savings holdings sterling mining
  banking housing manufacturing spending funding mixed means`.split(/\s+/),
);

/** One syllable that ends in a lone consonant, which "-ed" and "-ing" would double: "pared" is not from "par". */
const SILENT_E = /^([^aeiou]*[aeiou][^aeiouwxy])(?:ed|ing)$/;

const CACHE_LIMIT = 200_000;
const cache = new Map<string, string>();

function reduceWord(word: string): string {
  if (INVARIANT_WORDS.has(word)) return word;
  const stem = SILENT_E.exec(word)?.[1];
  if (stem && wink.verb(`${stem}es`) === `${stem}e`) return `${stem}e`;
  const verb = wink.verb(word);
  return verb === word && word.length > 2 ? wink.noun(word) : verb;
}

function findLemma(written: string): string {
  const word = written.normalize('NFKC').toLowerCase();
  if (/n['’]t$|^cannot$/.test(word)) return 'not';
  // Lemmas are stored as terms and read again, so a lemma must be its own lemma: "openings" gives "open".
  const seen = new Set<string>();
  let lemma = word.replace(/['’].*|\./g, '');
  for (; !seen.has(lemma); lemma = reduceWord(lemma)) seen.add(lemma);
  return lemma;
}

/** The lower-case WordNet lemma of a word, as a verb or else as a noun. Adjectives keep their degree. */
export function lemmatize(written: string): string {
  let lemma = cache.get(written);
  if (lemma === undefined) {
    if (cache.size >= CACHE_LIMIT) cache.clear();
    // A copy, because a slice would keep the whole of its article in memory.
    const copy = [...written].join('');
    lemma = findLemma(copy);
    cache.set(copy, lemma);
  }
  return lemma;
}
