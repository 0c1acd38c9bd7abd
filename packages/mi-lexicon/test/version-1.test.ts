// The first release wrote the lexicon, reduced to the entries that the texts use, and computed the expected scores.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { extendLexicon, loadLanguage, parseLexicon, scoreText, serializeLexicon } from '../src/index.ts';

await loadLanguage('en');
const readFixture = (name) => readFileSync(new URL(`fixtures/version-1/${name}`, import.meta.url), 'utf8');
const saved = parseLexicon(readFixture('lexicon.json'));

test.each(JSON.parse(readFixture('expected.json')))(
  'a saved lexicon scores as it did for $subject',
  ({ subject, scores }) => {
    const lexicon = extendLexicon(saved, { subject });
    for (const [text, score] of Object.entries(scores)) {
      const result = scoreText(text, lexicon);
      expect([result.score + 0, result.relevant], text).toEqual([score, true]);
    }
  },
);

test('it is saved again unchanged', () => expect(serializeLexicon(saved)).toBe(readFixture('lexicon.json')));
