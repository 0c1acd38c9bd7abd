import { createRandom } from '@gold/internal';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  baseLexicon,
  buildLexicon,
  compareLabels,
  evaluateLexicon,
  explainScore,
  extendLexicon,
  loadLanguage,
  parseLabels,
  parseLexicon,
  scoreEntities,
  scoreText,
  serializeLexicon,
} from '../src/index.ts';

await Promise.all([loadLanguage('en'), loadLanguage('zh')]);

const PREDICATES = [
  ['zorbles', 1],
  ['quaggles', -1],
  ['meets investors', 0],
  ['flurn rises', -1],
  ['flurn falls', 1],
  ['blick rises', 1],
  ['blick falls', -1],
  ['reportedly rises', 0],
  ['reportedly falls', 0],
  ['rises', 1],
  ['falls', -1],
  ['red wug', 1],
  ['wug red', -1],
];
const examples = ['Acme', 'Beta', 'Gamma', 'Delta', 'Kappa'].flatMap((name) =>
  ['today', 'in May', 'again', 'at noon'].flatMap((time) =>
    PREDICATES.map(([text, label]) => [`${name} ${text} ${time}`, label]),
  ),
);
const texts = examples.map(([text]) => text);
const labels = examples.map(([, label]) => label);
const lexicon = buildLexicon(texts, { language: 'en', labels });
const findEntry = (term, role) => lexicon.entries.find((entry) => entry.term === term && entry.role === role);
const listLearned = ({ entries }) => entries.filter(({ source }) => source === 'learned');

describe('learning from labels', () => {
  test('learns words, word pairs, inverting quantities and neutral markers, for a new name', () => {
    const unseen = PREDICATES.map(([text]) => `Omega ${text}`);
    expect(
      evaluateLexicon(
        lexicon,
        unseen,
        PREDICATES.map(([, label]) => label),
      ).errors,
    ).toEqual([]);
    expect(findEntry('flurn', 'factor').weight).toBeLessThan(-1);
    expect(findEntry('reportedly', 'cue').neutrality).toBeGreaterThan(0.5);
  });

  test('applies a learned quantity to a move that it never saw with it', () => {
    expect(scoreText('Omega flurn soars', lexicon).label).toBe('negative');
  });

  test('keeps the evidence of each term', () => {
    // python -c "from sklearn.metrics import mutual_info_score as m; import math;
    //   print(m(None, None, contingency=[[0, 0, 20], [100, 60, 80]]) / math.log(2))"
    expect(findEntry('zorbles', 'cue').evidence).toMatchObject({
      count: 20,
      labels: { negative: 0, neutral: 0, positive: 20 },
      mutualInformation: expect.closeTo(0.11357891174950134, 12),
    });
    expect(findEntry('flurn', 'factor').evidence.labels).toEqual({ negative: 40, neutral: 0, positive: 0 });
    expect(findEntry('acme', 'cue')).toBeUndefined();
  });

  test('explains any score by parts that add up to it', async () => {
    const piece = fc.constantFrom(...PREDICATES.map(([text]) => text), ',', '?', '.', 'not', 'but', 'debt');
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        const { score, label, clauses, direction = 0, threshold = 0 } = scoreText(pieces.join(' '), lexicon);
        expect(clauses.reduce((sum, clause) => sum + clause.score, 0)).toBeCloseTo(score, 9);
        expect(label === 'neutral').toBe(Math.abs(direction) <= threshold);
      }),
      { seed: 1 },
    );
    expect(explainScore(scoreText('Omega flurn rises', lexicon))).toMatch(
      /negative \(direction -.*flurn: factor -[\d.]+, with rises.*\(intercept\)/s,
    );
  });

  test('scores each entity by its own clause, and marks a text without the subject as irrelevant', () => {
    const results = scoreEntities('Omega zorbles, Sigma quaggles', lexicon, { entities: ['Omega', 'Sigma'] });
    expect(results.map(({ label }) => label)).toEqual(['positive', 'negative']);
    expect(scoreText('Sigma zorbles', extendLexicon(lexicon, { subject: 'Omega' }))).toMatchObject({
      label: 'neutral',
      relevant: false,
    });
  });

  test('gives the same lexicon for a stream, for class names and after saving', async () => {
    async function* streamTexts() {
      yield* texts;
    }
    const names = labels.map((label) => ['negative', 'neutral', 'positive'][label + 1]);
    expect(await buildLexicon(streamTexts(), { language: 'en', labels: names })).toEqual(lexicon);
    expect(parseLexicon(serializeLexicon(lexicon))).toEqual(lexicon);
  });

  test('a term is rejected by deleting its line from the saved file, even the last', () => {
    const lines = serializeLexicon(lexicon).split('\n');
    expect(parseLexicon(lines.toSpliced(-3, 1).join('\n')).entries).toEqual(lexicon.entries.slice(0, -1));
  });

  test('learns Chinese words, and calls no text neutral without neutral labels', () => {
    const corpus = Array.from({ length: 60 }, (_, i) => (i % 3 ? '公司迎来春风' : '公司迎来寒潮'));
    const learned = buildLexicon(corpus, { language: 'zh', labels: corpus.map((_, i) => (i % 3 ? 1 : -1)) });
    expect(['春风', '寒潮', '公告'].map((text) => scoreText(text, learned).label)).toEqual([
      'positive',
      'negative',
      'positive',
    ]);
  });

  test('admits a frequent term after a large vocabulary, without its first occurrence', () => {
    const createName = (n) => `zq${n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;
    const filler = Array.from({ length: 11 }, (_, i) =>
      Array.from({ length: 10_000 }, (_, j) => createName(i * 10_000 + j)).join(' '),
    );
    const learned = buildLexicon([...filler, ...texts], {
      language: 'en',
      labels: [...filler.map(() => 0), ...labels],
    });
    expect(listLearned(learned).find(({ term }) => term === 'zorbles').evidence.count).toBe(19);
  });

  test.each([
    [{ labels: [1] }, 'more texts than the 1 labels'],
    [{ labels: [1, 1, 1] }, '3 labels for 2 texts'],
    [{ labels: [1, Number.NaN] }, 'labels[1] must be a finite number'],
    [{ labels: [1, '1'] }, 'labels[1] must be a finite number'],
    [{ labels: 1 }, 'labels must be an array'],
    [{ labels: [1, -1], unit: 'text' }, 'unit has no effect with labels'],
    [{ neutralBand: 1 }, 'neutralBand requires labels'],
  ])('refuses bad options %#', (options, message) => {
    expect(() => buildLexicon(['a', 'b'], { language: 'en', ...options })).toThrow(message);
  });
});

describe('learning from returns', () => {
  /** Five headlines a day share the day's return, which `effect` shifts on the days of two invented words. */
  function simulateNews(seed, effect) {
    const random = createRandom(seed);
    const days = Array.from({ length: 300 }, (_, day) => {
      const signal = [1, -1, 0, 0][day % 4];
      const text = `Gold ${['quaggles', 'trades', 'zorbles'][signal + 1]} says ${'qwrtzp'[random.integer(6)]}x${'bcdfghjklm'[random.integer(10)]}`;
      return { text, change: 0.01 * (effect * signal + random.normal()) };
    }).flatMap((day) => new Array(5).fill(day));
    return [
      days.map(({ text }) => text),
      { language: 'en', subject: 'gold', labels: days.map(({ change }) => change) },
    ];
  }

  test('finds the words that precede moves, and leaves the other texts neutral', () => {
    const learned = buildLexicon(...simulateNews(1, 2));
    const getLabel = (text) => scoreText(text, learned).label;
    expect(['Gold zorbles', 'Gold quaggles', 'Gold trades'].map(getLabel)).toEqual(['positive', 'negative', 'neutral']);
  });

  test.each([1, 2, 3, 4, 5])('learns nothing from noise, although texts share each return (seed %i)', (seed) => {
    expect(buildLexicon(...simulateNews(seed, 0))).toEqual(baseLexicon('en'));
  });

  test('neutralBand makes small returns neutral', () => {
    const [corpus, options] = simulateNews(1, 3);
    const { evidence } = listLearned(buildLexicon(corpus, { ...options, neutralBand: 0.015 })).find(
      ({ term }) => term === 'trade',
    );
    expect(evidence.labels.neutral / evidence.count).toBeGreaterThan(0.8);
  });

  test.each([[[]], [[1]], [[1, 1, 1]], [[1, -1]]])('the labels %j are too few to learn from', (few) => {
    expect(
      listLearned(
        buildLexicon(
          few.map(() => 'zorp'),
          { language: 'en', labels: few },
        ),
      ),
    ).toEqual([]);
  });
});

describe('evaluation', () => {
  test('gives accuracy, macro F1, the confusion matrix and the worst errors first', () => {
    const corpus = ['Gold rises', 'Gold falls', 'Gold is flat', 'Gold slips', 'Gold soars'];
    // sklearn.metrics.f1_score([1, -1, 0, 0, -1], [1, -1, 0, -1, 1], average='macro')
    expect(evaluateLexicon(baseLexicon('en'), corpus, [0.3, -2, 0, 'neutral', 'negative'])).toMatchObject({
      accuracy: 0.6,
      f1: expect.closeTo(11 / 18, 12),
      wrongDirection: 0.2,
      confusion: { negative: { negative: 1, neutral: 0, positive: 1 } },
      errors: [{ index: 4, actual: 'negative', predicted: 'positive', score: 1.5 }, { index: 3 }],
    });
  });

  test('parseLabels reads names and the usual numberings', () => {
    expect(parseLabels(['Bullish', '0', 1, '利空']).labels).toEqual(['positive', 'negative', 'positive', 'negative']);
    expect(() => compareLabels(['up'], ['positive'])).toThrow('actual[0] must be one of');
  });
});
