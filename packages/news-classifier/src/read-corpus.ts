import { checkChoice, checkInteger, InputError, quantileSorted } from '@gold/internal';
import { baseLexicon, detectLanguage, LANGUAGES, type Language, loadLanguage } from '@gold/mi-lexicon';
import { LIMITS } from './config.ts';
import { checkEmbeddings, type Embeddings } from './embeddings.ts';
import { lexiconEmbeddings } from './lexicon-embeddings.ts';
import { extractWords } from './vocabulary.ts';

/** Unless a length is given, no more than this many words of a text are read. */
const DEFAULT_MAX_LENGTH = 64;

export interface CorpusOptions {
  /** Default: that of most texts. */
  language?: Language;
  /**
   * Word vectors to start from; training adjusts them. Default: `lexiconEmbeddings` of the base lexicon. With null,
   * they are learned from the texts alone.
   */
  embeddings?: Embeddings | null;
  /** The words read of each text, up to 1,024. Default: enough for 99% of the training texts, and at most 64. */
  length?: number;
  /** The size of the vocabulary, up to 200,000. Default 10,000. */
  maxWords?: number;
}

export interface Corpus {
  language: Language;
  /** The words of each text. */
  words: string[][];
  length: number;
  vocabulary: string[];
  embeddings: Embeddings | null;
}

function detectMainLanguage(texts: readonly string[]): Language {
  return texts.filter((text) => detectLanguage(text) === 'zh').length > texts.length / 2 ? 'zh' : 'en';
}

/** Words that recur in the texts, the most frequent first; then the other words that have a vector. */
function chooseVocabulary(words: string[][], pretrained: string[], language: Language, maxWords: number): string[] {
  const counts = new Map<string, number>();
  for (const text of words) for (const word of text) counts.set(word, (counts.get(word) ?? 0) + 1);
  const hasVector = new Set(pretrained);
  const candidates = [...counts]
    .filter(([word, count]) => count > 1 || hasVector.has(word))
    .sort((a, b) => b[1] - a[1]);
  const vocabulary = new Set(candidates.slice(0, maxWords).map(([word]) => word));
  for (const word of pretrained) {
    if (vocabulary.size === maxWords) break;
    // An inflected form or a phrase never comes out of the tokeniser.
    if (extractWords(word, language, 1)[0] === word) vocabulary.add(word);
  }
  return [...vocabulary];
}

/** Tokenises the training texts, and settles what the classifier will read. */
export async function readCorpus(caller: string, texts: readonly string[], options: CorpusOptions): Promise<Corpus> {
  const { language = detectMainLanguage(texts), length: maxLength = DEFAULT_MAX_LENGTH, maxWords = 10_000 } = options;
  checkChoice(caller, 'language', language, LANGUAGES);
  checkInteger(caller, 'length', maxLength, 1, LIMITS.length);
  checkInteger(caller, 'maxWords', maxWords, 1, LIMITS.words);
  await loadLanguage(language);
  const { embeddings = lexiconEmbeddings(baseLexicon(language)) } = options;
  if (embeddings !== null) checkEmbeddings(caller, embeddings);
  const words = texts.map((text) => extractWords(text, language, maxLength));
  const lengths = Int32Array.from(words, ({ length }) => length).sort();
  const length = options.length ?? Math.ceil(quantileSorted(lengths, 0.99));
  const vocabulary = chooseVocabulary(words, embeddings?.words ?? [], language, maxWords);
  if (lengths.at(-1) === 0 || vocabulary.length === 0) {
    throw new InputError(`${caller}: the texts have no words that recur, so there is nothing to learn`);
  }
  return { language, words, length: Math.max(length, 1), vocabulary, embeddings };
}
