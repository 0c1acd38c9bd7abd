import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { baseLexicon, detectLanguage, loadLanguage, tokenize } from '../src/index.ts';

await Promise.all([loadLanguage('en'), loadLanguage('zh')]);

test.each([
  ['Gold rose, fell and is rallying', 'gold rise fall and be rally'],
  ['higher highs, lower lows', 'higher high lower low'],
  ['The Fed pared losses as hopes waned', 'the fed pare loss as hope wane'],
  ["Gold's price won’t", 'gold price not'],
  ['U.S. data: $1,250.50/oz, +1.2%, -3%, 2-3%', 'us data # oz +# -# # #'],
  ['<b>gold</b>&nbsp;see https://example.com/up-down today', 'gold see today'],
  ['S&amp;P isnt caf&eacute;', 's and p not café'],
  ['ＧＯＬＤ café', 'gold café'],
])('English %j', (text, words) => expect(tokenize(text, 'en').join(' ')).toBe(words));

test.each([
  ['美联储降息，金价没有上涨', '美联储 降息 金价 没有 上涨'],
  ['ＣＯＭＥＸ黃金上漲１.５％', 'comex 黄金 上涨 #'],
])('Chinese %j', (text, words) => expect(tokenize(text, 'zh').join(' ')).toBe(words));

test('punctuation is kept on request, and an abbreviation ends no sentence', () => {
  expect(tokenize('Feb. gold up; oil down.Why?', 'en', { punctuation: true }).join(' ')).toBe(
    'feb gold up , oil down . why ?',
  );
});

test('a lemma is its own lemma', async () => {
  const stems = baseLexicon('en').entries.flatMap(({ term }) => term.match(/[a-z]+/g) ?? []);
  const word = fc.tuple(fc.constantFrom(...stems), fc.constantFrom('', 's', 'es', 'ed', 'ing', 'ings'));
  const property = fc.property(word, (parts) => {
    const lemmas = tokenize(parts.join(''), 'en');
    expect(tokenize(lemmas.join(' '), 'en')).toEqual(lemmas);
  });
  await fc.assert(property, { numRuns: 1000 });
});

test.each([
  ['Gold rises', 'en'],
  ['COMEX黄金上涨', 'zh'],
  ['Shanghai gold (黄金) trades at a premium', 'en'],
  ['', 'en'],
])('%j is in %s', (text, language) => expect(detectLanguage(text)).toBe(language));
