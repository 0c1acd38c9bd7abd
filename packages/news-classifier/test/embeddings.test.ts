import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { loadEmbeddings, trainClassifier } from '../src/index.ts';

const expected = { dimension: 2, words: ['gold', '. .', '金价'], vectors: new Float32Array([0.5, -1, 2e-3, 3, 0, 1]) };
const GLOVE = 'Gold 0.5 -1\ngold 9 9\n. . 2e-3 3\n金价 0 1\n';

test('reads GloVe and word2vec text, whole or by lines', async () => {
  const word2vec = `\uFEFF4 2\n${GLOVE}`.replaceAll('\n', ' \r\n');
  expect(await loadEmbeddings(GLOVE)).toEqual(expected);
  expect(await loadEmbeddings(word2vec)).toEqual(expected);
  expect(await loadEmbeddings(createInterface({ input: Readable.from([word2vec]) }))).toEqual(expected);
});

test('stops reading at maxWords', async () => {
  function* endless() {
    for (let i = 0; ; i++) yield `w${i} 1 2`;
  }
  expect((await loadEmbeddings(endless(), { maxWords: 3 })).words).toEqual(['w0', 'w1', 'w2']);
});

test.each([
  ['gold 1 2\noil 1', 'line 2 is not a word and 2 numbers'],
  ['gold 1 2\noil 0.1 0.2 0.3', 'line 2 is not a word and 2 numbers'],
  ['2 2\ngold \u0001\u0002 ?', 'only text files are read'],
  ['vectors.txt', 'the count of numbers for each word (line 1)'],
  ['', 'there are no vectors'],
  [new Uint8Array(3), 'expected the text of a file, or its lines'],
  [[GLOVE], 'expected the text of a file, or its lines'],
])('refuses %j', async (source, message) => {
  await expect(loadEmbeddings(source as never)).rejects.toThrow(message);
});

test('a word that no training text has is read through its vector', async () => {
  const embeddings = await loadEmbeddings('zig 3 0 1\nzag -3 0 1\nzoom 2.9 0.2 1\nzonk -2.9 0.2 1\nprices 0 1 0');
  const texts = Array.from({ length: 100 }, (_, i) => `gold ${i % 2 ? 'zig' : 'zag'} today`);
  const labels = texts.map((_, i) => i % 2);
  const classifier = await trainClassifier(texts, labels, { embeddings, networks: 1, epochs: 15 });
  expect(classifier.config.vocabulary.toSorted()).toEqual(['gold', 'today', 'zag', 'zig', 'zonk', 'zoom']);
  expect((await classifier.evaluate(['gold zoom today', 'gold zonk today'], [1, 0])).accuracy).toBe(1);
});
