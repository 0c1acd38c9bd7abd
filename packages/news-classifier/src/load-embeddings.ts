import { checkInteger, checkOptions, InputError } from '@gold/internal';
import { LIMITS } from './config.ts';
import type { Embeddings } from './embeddings.ts';

const CALLER = 'loadEmbeddings';

export interface LoadEmbeddingsOptions {
  /** Reading stops after this many words. Published files have the most frequent first. Default 100,000. */
  maxWords?: number;
}

/**
 * Reads word vectors in the text format of GloVe, or of word2vec and fastText, whose first line gives the counts.
 * Takes the whole text, or its lines, so that a large file need not fit in memory. Words are put in lower case, and
 * of two that are then equal the first is kept.
 *
 * @example
 * const embeddings = await loadEmbeddings((await open('glove.6B.100d.txt')).readLines());
 */
export async function loadEmbeddings(
  source: string | Iterable<string> | AsyncIterable<string>,
  options: LoadEmbeddingsOptions = {},
): Promise<Embeddings> {
  checkOptions(CALLER, options, ['maxWords']);
  const { maxWords = 100_000 } = options;
  checkInteger(CALLER, 'maxWords', maxWords, 1);
  const lines = typeof source === 'string' ? source.split('\n') : source;
  const notText = new InputError(`${CALLER}: expected the text of a file, or its lines`);
  if (!(Symbol.iterator in Object(lines) || Symbol.asyncIterator in Object(lines))) throw notText;
  const rows = new Map<string, Float32Array>();
  let dimension = 0;
  let lineNumber = 0;
  for await (const line of lines) {
    if (typeof line !== 'string' || line.trim().includes('\n')) throw notText;
    lineNumber++;
    // Only ASCII whitespace separates fields, since other spaces occur as words.
    const fields = line.replace(/^\uFEFF/, '').match(/[^ \t\r\n]+/g);
    if (!fields) continue;
    if (dimension === 0) {
      const header = fields.length === 2 && fields.every((field) => /^\d+$/.test(field));
      dimension = header ? Number(fields[1]) : fields.length - 1;
      checkInteger(CALLER, `the count of numbers for each word (line ${lineNumber})`, dimension, 1, LIMITS.dimension);
      if (header) continue;
    }
    const [word, vector] = readRow(fields, dimension, lineNumber);
    if (!rows.has(word)) rows.set(word, vector);
    if (rows.size === maxWords) break;
  }
  if (rows.size === 0) throw new InputError(`${CALLER}: there are no vectors`);
  const vectors = new Float32Array(rows.size * dimension);
  for (const [row, vector] of [...rows.values()].entries()) vectors.set(vector, row * dimension);
  return { dimension, words: [...rows.keys()], vectors };
}

/** A word may hold spaces, as some in GloVe's largest file do, but an extra number is an error. */
function readRow(fields: string[], dimension: number, lineNumber: number): [word: string, vector: Float32Array] {
  const parts = fields.slice(0, -dimension);
  const vector = Float32Array.from(fields.slice(-dimension), Number);
  const surplus = parts.length > 1 && /^-?\d+\.\d+(e-?\d+)?$/i.test(parts[1]);
  if (parts.length === 0 || surplus || !vector.every(Number.isFinite)) {
    throw new InputError(
      `${CALLER}: line ${lineNumber} is not a word and ${dimension} numbers; only text files are read`,
    );
  }
  return [parts.join(' ').toLowerCase(), vector];
}
