import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { splitGold, splitSentfin, splitWind } from '../../../bench/src/texts.ts';
import {
  baseLexicon,
  buildLexicon,
  evaluateLexicon,
  evaluateScores,
  extendLexicon,
  loadLanguage,
  loadWordList,
  scoreText,
  suggestSeeds,
} from '../src/index.ts';

await Promise.all([loadLanguage('en'), loadLanguage('zh')]);
const dataDirectory = process.env.GOLD_DATA;

const listTexts = (rows) => rows.map(({ text }) => text);
const listLabels = (rows) => rows.map(({ label }) => label);
const evaluateRows = (lexicon, rows) => evaluateLexicon(lexicon, listTexts(rows), listLabels(rows));
const learnFromRows = (rows, language) => buildLexicon(listTexts(rows), { language, labels: listLabels(rows) });

describe.skipIf(!dataDirectory)('real data', () => {
  test('the gold headlines of 2017 are scored with an accuracy of 0.91, with and without growth', () => {
    const { training, test: rows } = splitGold();
    for (const lexicon of [baseLexicon('en'), buildLexicon(listTexts(training), { language: 'en' })])
      expect(evaluateRows(lexicon, rows).accuracy).toBeGreaterThanOrEqual(0.91);
  });

  test('learning from the labels of SEntFiN reaches 0.82, and naming the entity does no harm', () => {
    const { training, test: rows } = splitSentfin();
    const learned = learnFromRows(training, 'en');
    expect(evaluateRows(learned, rows).accuracy).toBeGreaterThanOrEqual(0.82);
    for (const lexicon of [learned, baseLexicon('en', { subject: [] })]) {
      const named = rows.map(({ text, entities }) => scoreText(text, extendLexicon(lexicon, { subject: entities[0] })));
      expect(evaluateScores(named, listLabels(rows)).accuracy).toBeGreaterThanOrEqual(
        evaluateRows(lexicon, rows).accuracy,
      );
    }
  });

  test("learning from Wind's labels is within 0.02 of a linear SVM", () => {
    const { training, test: rows } = splitWind();
    // The SVM of bench/peers/classify_texts.py.
    expect(evaluateRows(learnFromRows(training, 'zh'), rows).accuracy).toBeGreaterThanOrEqual(0.958 - 0.02);
  });

  test.each([
    ['SEntFiN', splitSentfin, { language: 'en', subject: [] }],
    ['Wind', splitWind, { language: 'zh', subject: [] }],
    ['gold', splitGold, { language: 'en' }],
  ])('growth from ten seeds a side does no harm on %s', (_name, split, options) => {
    const { training, test: rows } = split();
    const texts = listTexts(training);
    for (const seeds of [undefined, suggestSeeds(texts, options)]) {
      const [alone, grown] = [[], texts].map((corpus) =>
        evaluateRows(buildLexicon(corpus, { ...options, seeds, base: false }), rows),
      );
      expect(grown.accuracy).toBeGreaterThanOrEqual(alone.accuracy);
      expect(grown.wrongDirection).toBeLessThanOrEqual(alone.wrongDirection + 0.02);
    }
  });

  test('each HowNet file gives its distinct lines, on the side that its name says', async () => {
    const names = readdirSync(join(dataDirectory, 'lexicons/hownet'));
    expect(names).toHaveLength(12);
    for (const name of names) {
      const bytes = readFileSync(join(dataDirectory, 'lexicons/hownet', name));
      const lines = new TextDecoder('gbk').decode(bytes).split('\n');
      const words = lines.map((line) => line.trim().toLowerCase()).filter((line) => line && !line.includes('\t'));
      const { terms } = await loadWordList(bytes, { name });
      expect(terms).toHaveLength(new Set(words).size);
      expect(terms.every(({ weight }) => weight < 0 === name.includes('负面'))).toBe(true);
    }
  });

  // Distinct words of one polarity, counted with sort -u, cut and uniq -u, once extra byte-order marks are removed.
  test.each([
    ['THUOCL_caijing.txt', 'thuocl', 3830],
    ['lm-2018.csv', 'loughran-mcdonald', 2709],
    ['jiang-2020.csv', 'plain', 8772],
  ])('%s is read as %s', async (name, format, count) => {
    const list = await loadWordList(readFileSync(join(dataDirectory, 'lexicons', name)));
    expect([list.format, list.terms.length]).toEqual([format, count]);
  });
});
