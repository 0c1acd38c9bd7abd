import { describe, expect, test } from 'vitest';
import {
  baseLexicon,
  detectLanguage,
  explainScore,
  extendLexicon,
  loadLanguage,
  scoreEntities,
  scoreText,
} from '../src/index.ts';

await Promise.all([loadLanguage('en'), loadLanguage('zh')]);
const scoreFor = (subject, text, options = {}) =>
  scoreText(text, baseLexicon(detectLanguage(text), { subject, ...options }));
const expectLabel = (subject, label) => (text) => expect(scoreFor(subject, text).label).toBe(label);

describe('negation and idioms', () => {
  const contractions = ["'", '', '’', '‘', 'ʼ', '`', '´', '&#39;', '&#x27;', '&rsquo;', '&apos;', '&amp;#39;'];
  test.each(contractions)('a contraction with the apostrophe %j negates', (apostrophe) => {
    expect(scoreFor('gold', `Gold didn${apostrophe}t rise`).score).toBe(-0.4);
    expect(scoreFor('gold', `GOLD CAN${apostrophe.toUpperCase().replace(/&.*/, apostrophe)}T STOP RISING`).label).toBe(
      'positive',
    );
  });

  test('the explanation quotes the text as it was written', () => {
    const [{ text, terms }] = scoreFor('gold', '&quot;Gold didn&#39;t&nbsp;rise&quot;').clauses;
    expect([text, terms[0].modifiers]).toEqual([expect.stringContaining('Gold didn&#39;t&nbsp;rise'), ['didn&#39;t']]);
  });

  test.each([
    'Gold has never been higher',
    'Gold has never looked so strong',
    'Without a doubt gold rallied',
    'Without a doubt gold is rising',
    'No wonder gold is up',
    "Gold doesn't stop rising",
    'Gold breaches $3,000 milestone',
    'Gold crawls back as jewellers return; silver slips',
    '金价不停上涨',
  ])('%s is positive', expectLabel('gold', 'positive'));

  test.each([
    'Gold is without doubt falling',
    "Gold won't stop falling",
    "Gold's record run hits a wall",
    'Gold rally grinds to a halt',
    'Gold breaches $1,800 support',
    'Gold hammered by fund liquidation',
    'Gold dragged by dollar',
    '黄金涨势戛然而止',
    '金价涨不上去',
  ])('%s is negative', expectLabel('gold', 'negative'));
});

describe('relevance', () => {
  test.each([
    'Goldman Sachs profit jumps 37% on dealmaking rebound',
    'Pole vaulter soars to gold medal with world record',
    'Sprinter surges to gold',
    'Gold card visa launches as applications surge',
    'Tesla surges, jumps and soars to a record',
    'Copper rallies',
    '跳水队夺金牌，人气大涨',
    '',
  ])('%j is not about gold', (text) =>
    expect(scoreFor('gold', text)).toMatchObject({ label: 'neutral', relevant: false }),
  );

  test.each([
    'Gold is in the news',
    'Prices rally',
    'Dollar rises',
    'Fed signals a rate cut',
    'Gold rises as the Olympics open',
  ])('%s is about gold', (text) => expect(scoreFor('gold', text).relevant).toBe(true));

  test('the explanation says so, and without a subject every text is relevant', () => {
    expect(explainScore(scoreFor('Acme', 'Beta profit soars'))).toContain('neutral, not about the subject');
    expect(scoreFor([], 'Sprinter wins a medal').relevant).toBe(true);
  });
});

describe.each([['Acme'], [[]]])('company news with the subject %j', (subject) => {
  test.each([
    'Acme net profit rises 20%',
    'Acme net loss narrows',
    'Acme beats estimates',
    'Acme cuts costs',
    'Acme avoids bankruptcy',
    'Acme earnings top Wall Street estimates',
    'Acme reports a sharp drop in debt',
    'Acme raises its dividend',
    'Acme swings to profit',
    'Acme亏损收窄',
    'Acme成本下降',
    'Acme业绩超预期',
  ])('%s is positive', expectLabel(subject, 'positive'));

  test.each([
    'Shares of Acme plunge',
    'Acme debt soars',
    'Acme costs rise',
    'Costs at Acme rise',
    'Acme faces higher costs',
    'Acme files for bankruptcy',
    'Acme cuts guidance',
    'Acme posts a net loss',
    'Acme losses widen',
    'Acme loss misses estimates',
    'Acme债务大增',
    'Acme亏损扩大',
    'Acme申请破产',
  ])('%s is negative', expectLabel(subject, 'negative'));

  test.each(['Acme raises a question', "Acme costs didn't rise"])('%s is neutral', expectLabel(subject, 'neutral'));
});

describe('commodity supply and demand', () => {
  test.each([
    'US crude stocks fall sharply',
    'OPEC+ cuts output',
    'Oil rig count falls',
    'Oil demand grows',
    'Oil glut shrinks',
    'Crude inventories rise, oil gains',
    '原油库存大降',
    '欧佩克减产',
  ])('%s is positive for oil', expectLabel('oil', 'positive'));

  test.each(['Oil output rises', 'Oil glut looms', 'Oil falls as inventories drop', '原油供应过剩'])(
    '%s is negative for oil',
    expectLabel('oil', 'negative'),
  );

  test.each(['Olive oil prices plunge', 'Tesla output falls', '棕榈油大跌'])('%s is not about oil', (text) =>
    expect(scoreFor('oil', text)).toMatchObject({ label: 'neutral', relevant: false }),
  );

  test('domain selects the lists, and a user can add to them', () => {
    const text = 'Lithium output rises';
    expect(['company', 'commodity', 'price'].map((domain) => scoreFor('lithium', text, { domain }).score)).toEqual([
      1, -1, 0,
    ]);
    const terms = [{ term: 'tailings', role: 'quantity', weight: -1, domain: 'company' }];
    expect(scoreFor('Acme', 'Acme tailings double', { terms }).score).toBe(-1);
    expect(scoreFor('oil', 'Oil tailings double', { terms }).score).toBe(0);
  });
});

describe('scoreEntities', () => {
  const getLabels = (text, entities) =>
    scoreEntities(text, baseLexicon(detectLanguage(text)), { entities })
      .map(({ label }) => label)
      .join(' ');

  test.each([
    ['Acme soars, Beta slips', ['Acme', 'Beta'], 'positive negative'],
    ['Acme gains and Beta falls', ['Acme', 'Beta'], 'positive negative'],
    ['Acme, Beta and Gamma fall', ['Acme', 'Beta', 'Gamma'], 'negative negative negative'],
    ['Acme debt soars; Beta names a director', ['Acme', 'Beta'], 'negative neutral'],
    ['Beta surges, Acme names a director', ['Acme'], 'neutral'],
    ['Acme output rises while oil output rises', ['Acme', 'oil'], 'positive negative'],
    ['Nikkei falls, Sensex rises', ['Nikkei', 'Sensex'], 'negative positive'],
    ['Beta is set to soar: Acme', ['Beta', 'Acme'], 'positive neutral'],
    ['Top gain: Acme', ['Acme'], 'positive'],
    ['Zorblaxs profit jumps, Acme.com slips', ['Zorblax', 'Acme.com'], 'positive negative'],
    ['ACM rallies', [['Acme Mining', 'ACM']], 'positive'],
    ['星河科技大涨，蓝海股份下跌', ['星河科技', '蓝海股份'], 'positive negative'],
  ])('%s', (text, entities, expected) => expect(getLabels(text, entities)).toBe(expected));

  test('equals scoreText with a lexicon for the entity', () => {
    const text = 'Dollar slips as oil output falls, but Acme costs rise';
    for (const entity of ['oil', 'Acme', 'dollar']) {
      const expected = scoreText(text, extendLexicon(baseLexicon('en'), { subject: entity }));
      expect(scoreEntities(text, baseLexicon('en'), { entities: [entity] })).toEqual([{ entity, ...expected }]);
    }
  });

  test('scores the known assets by default, and marks an absent entity as irrelevant', () => {
    const results = scoreEntities('Brent jumps, Acme slips, gold is flat', baseLexicon('en', { subject: 'Acme' }));
    expect(results.map(({ entity, label }) => `${entity} ${label}`)).toEqual([
      'oil positive',
      'Acme negative',
      'gold neutral',
    ]);
    expect(scoreEntities('Acme soars', baseLexicon('en'), { entities: ['Beta'] })).toMatchObject([
      { score: 0, relevant: false },
    ]);
  });

  test('finds the companies of a watchlist that is part of the lexicon', () => {
    const terms = ['Acme', 'Beta', 'Gamma'].map((term) => ({
      term,
      role: 'asset',
      weight: 0,
      asset: term,
      domain: 'company',
    }));
    const results = scoreEntities('Acme debt soars, Beta beats estimates', baseLexicon('en', { terms }));
    expect(results.map(({ entity, label }) => `${entity} ${label}`)).toEqual(['Acme negative', 'Beta positive']);
  });

  test.each([
    [['Acme'], 'pass the names as { entities'],
    [{ entities: 'Acme' }, 'entities must be an array'],
    [{ entities: ['!'] }, 'entities[0] must contain a word'],
    [{ entities: [[]] }, 'entities[0] must contain a word'],
    [{ entities: new Array(10_001).fill('a') }, 'over the limit'],
  ])('refuses bad options %#', (options, message) =>
    expect(() => scoreEntities('a', baseLexicon('en'), options)).toThrow(message),
  );
});
