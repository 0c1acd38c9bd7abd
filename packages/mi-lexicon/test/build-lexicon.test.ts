import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  baseLexicon,
  buildLexicon,
  loadLanguage,
  parseLexicon,
  pointwiseMutualInformation,
  scoreText,
  semanticOrientation,
  serializeLexicon,
  suggestSeeds,
} from '../src/index.ts';

await Promise.all([loadLanguage('en'), loadLanguage('zh')]);

const repeat = (count, ...texts) => Array.from({ length: count }, () => texts).flat();
const listGrown = (lexicon) => lexicon.entries.filter(({ source }) => source === 'grown');
const getWeights = (lexicon) => Object.fromEntries(listGrown(lexicon).map(({ term, weight }) => [term, weight]));
const corpus = repeat(20, 'gold rises on zorp', 'gold falls on blick', 'gold rises on quux', 'gold falls on quux');
const bare = { language: 'en', base: false, seeds: { positive: ['rise'], negative: ['fall'] } };

describe('PMI and SO', () => {
  test('match a worked example', () => {
    expect(pointwiseMutualInformation({ together: 2, first: 2, second: 4, total: 8 })).toBe(1);
    expect(pointwiseMutualInformation({ together: 0, first: 2, second: 4, total: 8 })).toBe(-Infinity);
    expect(pointwiseMutualInformation({ together: 0, first: 2, second: 4, total: 8 }, { smoothing: 1 })).toBe(-1);
    expect(semanticOrientation([1, 2], [-1, 0])).toBe(2);
  });

  test('are kept as the evidence of a learned word', () => {
    // Of 8 texts, zorp is in 4, rise in 3 and fall in 4; zorp occurs with rise 3 times and fall once.
    // PMI(zorp, rise) = log2((3/8) / (4/8 × 3/8)) = 1, and PMI(zorp, fall) = log2((1/8) / (4/8 × 4/8)) = -1.
    const texts = [...repeat(3, 'zorp rises'), 'zorp falls', ...repeat(3, 'it falls'), 'it'];
    const [{ term, evidence }] = listGrown(
      buildLexicon(texts, { ...bare, smoothing: 0, minCount: 1, minZ: 1, minAgreement: 0 }),
    );
    expect(term).toBe('zorp');
    expect(evidence).toEqual({
      orientation: 2,
      // (3 - 4 × 3/7) / sqrt(4 × 3/7 × 4/7)
      z: expect.closeTo(1.299038105676658, 12),
      count: 4,
      agreement: expect.any(Number),
      seeds: [
        { seed: 'rise', together: 3, pmi: 1 },
        { seed: 'fall', together: 1, pmi: -1 },
      ],
    });
  });

  test('equal a direct count on any corpus', async () => {
    const seeds = { positive: ['pa', 'pb'], negative: ['na', 'nb'] };
    const all = [...seeds.positive, ...seeds.negative];
    let checked = 0;
    const texts = fc.array(fc.array(fc.constantFrom(...all, 'zorp', 'blick'), { minLength: 1, maxLength: 4 }));
    await fc.assert(
      fc.property(texts, (random) => {
        const rows = [all, ...random];
        const count = (...words) => rows.filter((row) => words.every((word) => row.includes(word))).length;
        const pmi = (a, b) => Math.log2((count(a, b) + 0.5) / ((count(a) * count(b)) / rows.length + 0.5));
        const lines = rows.map((row) => row.join(' '));
        for (const { term, evidence } of listGrown(
          buildLexicon(lines, { ...bare, seeds, minCount: 1, minZ: 0, minAgreement: 0 }),
        )) {
          const expected = (pmi(term, 'pa') + pmi(term, 'pb') - pmi(term, 'na') - pmi(term, 'nb')) / 2;
          expect(evidence.orientation).toBeCloseTo(expected, 12);
          checked++;
        }
      }),
    );
    expect(checked).toBeGreaterThan(10);
  });
});

describe('buildLexicon', () => {
  test('learns the words that are associated with one side, and no others', () => {
    const lexicon = buildLexicon(corpus, { language: 'en' });
    expect(getWeights(lexicon)).toEqual({ zorp: 1, blick: -1 });
    expect(scoreText('gold sees zorp', lexicon).label).toBe('positive');
    expect(scoreText('gold falls on zorp', lexicon).label).toBe('negative');
  });

  test('learns Chinese words', () => {
    const lexicon = buildLexicon(repeat(20, '春风，金价上涨', '寒潮，金价下跌'), { language: 'zh' });
    expect(getWeights(lexicon)).toEqual({ 春风: 1, 寒潮: -1 });
  });

  test('counts a seed only where it is affirmed of the subject', () => {
    const texts = repeat(20, 'zorp: oil rises, gold falls', 'blick: oil falls, gold rises', 'quux: gold does not rise');
    expect(getWeights(buildLexicon(texts, bare))).toEqual({ zorp: -1, blick: 1 });
    expect(getWeights(buildLexicon(texts, { ...bare, subject: 'oil' }))).toEqual({ zorp: 1, blick: -1 });
  });

  test('counts within sentences, or within texts on request', () => {
    const texts = repeat(20, 'Gold rises. Zorp.', 'Gold falls. Blick.');
    expect(getWeights(buildLexicon(texts, bare))).toEqual({});
    expect(getWeights(buildLexicon(texts, { ...bare, unit: 'text' }))).toEqual({ zorp: 1, blick: -1 });
  });

  test('does not learn a word that only avoids the other side', () => {
    const texts = [
      ...repeat(100, 'gold rises', 'gold falls'),
      ...repeat(20, 'gold falls on quux'),
      ...repeat(200, 'quux'),
    ];
    expect(getWeights(buildLexicon(texts, bare))).toEqual({});
  });

  test('does not learn a word that is significant but often occurs with the other side', () => {
    const texts = [
      ...repeat(300, 'gold rises', 'gold falls'),
      ...repeat(50, 'gold falls on quux'),
      ...repeat(200, 'gold rises on quux'),
    ];
    expect(getWeights(buildLexicon(texts, bare))).toEqual({});
    expect(listGrown(buildLexicon(texts, { ...bare, minAgreement: 0.7 }))).toMatchObject([
      { term: 'quux', evidence: { agreement: 0.8 } },
    ]);
  });

  test('does not learn a word that mostly occurs without a seed, or in a clause about another asset', () => {
    const texts = [
      ...repeat(40, 'gold rises on quux', 'gold falls as oil zorps'),
      ...repeat(50, 'quux'),
      ...repeat(500, 'it'),
    ];
    expect(getWeights(buildLexicon(texts, bare))).toEqual({});
    expect(Object.keys(getWeights(buildLexicon(texts, { ...bare, minAgreement: 0 })))).toEqual(['quux']);
  });

  test('leaves out words under the minimum count', () => {
    expect(listGrown(buildLexicon(corpus, { ...bare, minCount: 21 }))).toEqual([]);
  });

  test.each([[[]], [['']], [corpus.slice(0, 8)], [repeat(50, 'gold rises on zorp')]])(
    'gives the base lexicon for too little evidence (%#)',
    (texts) => expect(buildLexicon(texts, { language: 'en' })).toBe(baseLexicon('en')),
  );

  test('without a base, knows only its seeds', () => {
    const lexicon = buildLexicon([], bare);
    const scores = ['gold rose', 'gold did not rise', 'gold surges'].map((text) => scoreText(text, lexicon).score);
    expect(scores).toEqual([1, -0.4, 0]);
  });

  test('reads an iterable once, in any order, synchronous or not', async () => {
    const expected = buildLexicon(corpus, bare);
    async function* stream() {
      yield* corpus;
    }
    expect(buildLexicon(corpus.toReversed().values(), bare)).toEqual(expected);
    expect(await buildLexicon(stream(), bare)).toEqual(expected);
  });

  test('keeps frequent words when an endless vocabulary causes evictions', () => {
    const name = (n) => `zq${n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`;
    function* texts() {
      yield* corpus;
      for (let i = 0; i < 510; i++) yield Array.from({ length: 1000 }, (_, j) => name(i * 1000 + j)).join(' ');
    }
    expect(listGrown(buildLexicon(texts(), bare)).map(({ term, evidence }) => [term, evidence.count])).toEqual([
      ['zorp', 20],
      ['blick', 20],
    ]);
  });

  test('uses a custom tokenize for scoring too, and asks for it after a copy', () => {
    const tokenize = (text) => text.split('x');
    const lexicon = buildLexicon(repeat(20, 'zorp quuzxrises', 'blickxfalls'), { ...bare, tokenize });
    expect(getWeights(lexicon)).toEqual({ 'zorp quuz': 1, blick: -1 });
    expect(scoreText('goldxblick', lexicon).score).toBe(-1);
    const copy = structuredClone(lexicon);
    expect(() => scoreText('goldxblick', copy)).toThrow('built with its own tokenize');
    expect(scoreText('goldxblick', copy, { tokenize }).score).toBe(-1);
  });

  test.each([
    ['gold rises', { language: 'en' }, 'texts must be an array or other iterable'],
    [['a', null], { language: 'en' }, 'texts[1] must be a string, got null'],
    [[], undefined, 'options must be an object'],
    [[], {}, 'language must be one of'],
    [[], { language: 'en', mincount: 1 }, 'unknown option "mincount"'],
    [[], { language: 'en', minCount: 0 }, 'minCount must be an integer'],
    [[], { language: 'en', base: baseLexicon('zh') }, "that of base is 'zh'"],
    [[], { language: 'en', seeds: { positive: ['rise'], negative: [] } }, 'seeds.negative must have'],
    [[], { language: 'en', seeds: { positive: ['rise'], negative: ['rose'] } }, 'on opposite sides'],
    [['a'], { language: 'en', tokenize: (text) => text }, 'the result of tokenize must be an array'],
  ])('refuses bad input %#', (texts, options, message) => {
    expect(() => buildLexicon(texts, options)).toThrow(message);
  });
});

test('suggestSeeds ranks the polar words that a corpus says of the subject', () => {
  const texts = ['gold climbs', 'gold climbed', 'gold rises', 'gold gains', 'gold dips', ...repeat(5, 'oil tumbles')];
  expect(suggestSeeds(texts, { language: 'en', count: 2 })).toEqual({ positive: ['climb', 'gain'], negative: ['dip'] });
});

describe('saving', () => {
  const lexicon = buildLexicon(corpus, { language: 'en', subject: 'gold', terms: { 'moon shot': 2 } });
  const editFile = (change) => JSON.stringify({ ...JSON.parse(serializeLexicon(lexicon)), ...change });

  test('JSON and structuredClone keep a lexicon and its scores', () => {
    for (const copy of [parseLexicon(`\uFEFF${serializeLexicon(lexicon)}`), structuredClone(lexicon)]) {
      expect(copy).toEqual(lexicon);
      expect(scoreText('gold moon shot on zorp', copy)).toEqual(scoreText('gold moon shot on zorp', lexicon));
    }
  });

  test('a lexicon cannot be changed behind its index', () => {
    expect(() => lexicon.entries.pop()).toThrow(TypeError);
  });

  test.each([
    ['{', 'not JSON'],
    ['null', 'not a saved lexicon'],
    [editFile({ formatVersion: 3 }), 'formatVersion is 3'],
    [editFile({ language: 'de' }), 'lexicon.language'],
    [editFile({ entries: [{ term: 'up', role: 'move', weight: '1', source: 'user' }] }), 'entries[0].weight'],
    [editFile({ entries: [{ ...listGrown(lexicon)[0], evidence: {} }] }), 'entries[0].evidence.orientation'],
  ])('an invalid file is refused (%#)', (json, message) => expect(() => parseLexicon(json)).toThrow(message));
});
