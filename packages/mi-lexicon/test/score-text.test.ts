import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  baseLexicon,
  detectLanguage,
  explainScore,
  extendLexicon,
  loadLanguage,
  scoreText,
  sentimentIndex,
} from '../src/index.ts';

await Promise.all([loadLanguage('en'), loadLanguage('zh')]);
const en = baseLexicon('en');
const scoreWithBase = (text) => scoreText(text, baseLexicon(detectLanguage(text)));
const getScore = (text) => scoreWithBase(text).score;

describe('direction', () => {
  test.each([
    'Gold rose on Friday',
    'GOLD SURGES!',
    'Gold and silver rally',
    'Silver, gold climb',
    'Decent gains for gold as yields fall',
    'Falling yields push bullion to a record',
    'A weaker dollar lifts gold',
    'Gold rose 5 dollars, up 2%',
    'Gold +1.2%, silver -0.4%',
    'Gold rises from a 3-week low',
    'Gold snaps losing streak',
    'Gold pares gains',
    'Gold fell early but rallied later',
    'Despite an early fall, gold gains',
    'Gold up 0.2% on the day, down 3% on the week',
    'Feb. gold up $1.20 after U.S. data',
    'Prices rally',
    '黄金价格上涨',
    '美元走弱提振金价',
    '金价站上4000美元',
    '黄金、白银齐涨',
    '金价虽然早盘下跌，但尾盘大幅反弹',
    '金价不断上涨',
    '金价不跌反涨',
    '金价结束三连跌',
    '金价涨回1000元',
  ])('%s is positive', (text) => expect(scoreWithBase(text).label).toBe('positive'));

  test.each([
    'dollar surges, gold slips',
    'Silver soars and gold slumps',
    'Tesla surges, gold slips',
    'Tesla surges and gold slips',
    'Gold dips as the dollar rallies',
    'A stronger dollar sent gold lower',
    'Gold slips from a record high',
    'Gold prices, which rose on Monday, fell 2% today',
    'Although gold rose early, it closed lower',
    'Gold edges lower but holds above $1,100',
    'Gold rally stalls',
    'Gold wipes out gains',
    'XAU/USD breaks below 1900',
    '美元大涨，黄金下跌',
    '油价大涨 金价小幅回落',
    '金价从历史高位回落',
    '金价大跳水',
    '金价上涨乏力',
    '金價大跌',
  ])('%s is negative', (text) => expect(scoreWithBase(text).label).toBe('negative'));

  test.each([
    '',
    ' \n... ',
    'Gold steady near a record high',
    'Gold imports surge',
    'Sharp drop in gold imports',
    'Demand for gold rises',
    'Gold unchanged; oil surges',
    'Tesla surges',
    'Will gold rise?',
    'Sell if gold rallies to $2,000',
    'constructor __proto__ toString',
    '金价持平',
    '黄金股大涨',
    '黄金周客流大涨',
    '金价还会上涨吗',
  ])('%j is neutral', (text) => expect(scoreWithBase(text).label).toBe('neutral'));
});

describe('modifiers', () => {
  test.each([
    'no rally in gold',
    "gold didn't rise",
    'Gold fails to rally',
    '金价没有上涨',
    '金价并未大涨',
    '金价不再上涨',
  ])('negation keeps %s from being positive', (text) => expect(getScore(text)).toBeLessThan(0));

  test('negation ends with its clause, and a second undoes it', () => {
    expect(getScore('No relief as gold falls')).toBe(-1);
    expect(getScore('Gold never fails to rise')).toBe(1);
  });

  test.each([
    ['gold rises slightly', 'gold rises', 'gold rises sharply'],
    ['金价小幅上涨', '金价上涨', '金价大幅上涨'],
  ])('degree orders %s, %s and %s', (...texts) => expect(texts.map(getScore)).toEqual([0.8, 1, 1.4]));

  test('the dollar and drivers influence gold, but never outweigh a reported move', () => {
    expect(getScore('Dollar rises')).toBeCloseTo(-0.4);
    expect(getScore('Rate cut hopes grow')).toBeCloseTo(0.4);
    expect(getScore('Gold edges lower despite rate cut, stimulus, turmoil and a weak dollar')).toBeCloseTo(-0.7);
  });
});

describe('subject and terms', () => {
  test.each([
    ['en', 'oil', 'oil surges, gold slips'],
    ['en', 'oil', 'Brent climbs as gold falls'],
    ['en', 'bitcoin', 'gold slumps while BTC rallies'],
    ['en', ['Acme Mining', 'ACME'], 'gold slips, Acme Mining jumps'],
    ['zh', '原油', '油价大涨，黄金下跌'],
    ['zh', 'oil', '油价大涨，黄金下跌'],
  ])('in %s about %j, "%s" is positive', (language, subject, text) => {
    expect(scoreText(text, baseLexicon(language, { subject })).label).toBe('positive');
    expect(scoreText(text, baseLexicon(language)).label).toBe('negative');
  });

  test("gold's drivers are not applied to another subject", () => {
    expect(scoreText('turmoil as the dollar falls', baseLexicon('en', { subject: 'shares' })).score).toBe(0);
    expect(scoreText('the dollar falls', baseLexicon('en', { subject: 'bullion' })).score).toBeCloseTo(0.4);
  });

  test('assets of one kind are not synonyms', () => {
    expect(scoreText('coffee rises, wheat falls', baseLexicon('en', { subject: 'wheat' })).score).toBe(-1);
  });

  test('without a subject, every polar word counts', () => {
    expect(scoreText('Acme exports rise', baseLexicon('en', { subject: [] })).score).toBe(1);
  });

  test('the longest phrase wins, in any inflection', () => {
    const lexicon = extendLexicon(en, { terms: { 'rate cut': 1, cut: -1 } });
    expect(scoreText('surprise rate cut', lexicon).label).toBe('positive');
    expect(scoreText('Surprise Rate-Cuts', lexicon).label).toBe('positive');
    expect(scoreText('surprise cut', lexicon).label).toBe('negative');
  });

  test('a Chinese term matches across the words of the segmenter', () => {
    expect(scoreText('金价原地起跳', baseLexicon('zh', { terms: { 原地起跳: 2 } })).score).toBe(2);
  });
});

describe('articles', () => {
  const filler = 'The committee met and its minutes run to many pages. Exports rose. '.repeat(100);

  test('length does not inflate a score', () => {
    expect(getScore('Gold rose. '.repeat(500))).toBeCloseTo(1);
    expect(getScore(`Gold falls\n\n${filler}`)).toBeCloseTo(-1);
  });

  test('the nth report counts 1 / n²', () => {
    expect(getScore('Gold rose. Gold fell. Gold fell.')).toBeCloseTo((1 - 1 / 4 - 1 / 9) / (1 + 1 / 4 + 1 / 9));
  });

  test('an article that never names the subject is neutral', () => {
    expect(getScore(`Up, up and away. ${filler}`)).toBe(0);
  });

  test('"prices" means the asset named last', () => {
    expect(getScore('Gold had a busy day. Prices rose.')).toBe(1);
    expect(getScore('Gold had a busy day. So had oil. Prices rose.')).toBe(0);
  });
});

describe('explanation', () => {
  test('names each word, its modifiers and its topic', () => {
    expect(scoreWithBase('Gold did not rise').clauses).toEqual([
      {
        text: 'Gold did not rise',
        score: -0.4,
        terms: [{ text: 'rise', role: 'move', weight: 1, modifiers: ['not'], about: 'Gold', score: -0.4 }],
      },
    ]);
  });

  test('prints the clauses that count most, and sums up the others', () => {
    expect(explainScore(scoreWithBase('Gold rose\nsharply. Gold fell.'), { maxClauses: 1 }).split('\n')).toEqual([
      '+0.92 positive',
      '  +1.12 Gold rose sharply [rose: move +1.00, with sharply, of Gold]',
      '  -0.20 in 1 more',
    ]);
  });

  test.each(['en', 'zh'])('in %s, the clauses of any text quote it and add up to a finite score', async (language) => {
    const lexicon = baseLexicon(language);
    const term = fc.constantFrom(...lexicon.entries.map((entry) => entry.term));
    const piece = fc.oneof(term, fc.constantFrom(',', '.', '?', 'gold', '金价'), fc.string({ unit: 'binary' }));
    const property = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const text = pieces.join(' ');
      const result = scoreText(text, lexicon);
      expect(result.clauses.reduce((sum, clause) => sum + clause.score, 0)).toBeCloseTo(result.score, 9);
      for (const clause of result.clauses) for (const { text } of clause.terms) expect(clause.text).toContain(text);
    });
    await fc.assert(property, { numRuns: 300 });
  });
});

describe('sentimentIndex', () => {
  test('is Eq. 19, with the thresholds themselves neutral', () => {
    // python3 -c "import math; print(math.log(3.5 / 1.5))"
    expect(sentimentIndex([1, 0.51, 7, 0.5, -0.5, 0, -0.6])).toBeCloseTo(0.8472978603872037, 14);
    expect(sentimentIndex(new Float64Array(0))).toBe(0);
  });

  test('changes sign with the scores', async () => {
    await fc.assert(
      fc.property(fc.array(fc.double({ min: -3, max: 3, noNaN: true })), (scores) => {
        expect(sentimentIndex(scores.map((value) => -value))).toBeCloseTo(-sentimentIndex(scores), 12);
      }),
    );
  });
});

test.each([
  [() => scoreText(undefined, en), 'scoreText: text must be a string, got undefined'],
  [() => scoreText('x'.repeat(10_000_001), en), 'over the limit'],
  [() => scoreText('gold', 'en'), 'lexicon must be an object, got a string'],
  [() => scoreText('gold', Promise.resolve(en)), 'await it first'],
  [() => baseLexicon('fr'), 'language must be one of "en", "zh"'],
  [() => baseLexicon('en', { subject: '' }), 'each subject must be a word'],
  [() => baseLexicon('en', { subjet: 'oil' }), 'unknown option "subjet"'],
  [() => baseLexicon('en', { terms: { up: Number.NaN } }), 'terms["up"].weight'],
  [() => sentimentIndex([1, Number.NaN]), 'scores[1] is NaN'],
])('bad input %# gets a clear error', (run, message) => expect(run).toThrow(message));

test('the examples in the docs have the scores given there', () => {
  const page = readFileSync(new URL('../../../docs/lexicon.md', import.meta.url), 'utf8');
  const rows = /\| Rule \|.*?\n\n/s.exec(page)[0].trim().split('\n').slice(2);
  expect(rows.length).toBeGreaterThan(5);
  for (const [, , text, expected] of rows.map((row) => row.split('|'))) {
    expect(getScore(text), text).toBeCloseTo(Number(expected.replace('−', '-')), 9);
  }
});
