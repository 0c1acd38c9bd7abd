import { buildLexicon, explainScore, scoreEntities, scoreText } from '@gold/mi-lexicon';

// Invented headlines, in which traders' jargon co-occurs with plain words for up and down.
function* generateHeadlines(): Generator<string> {
  for (let day = 0; day < 200; day++) {
    yield day % 2 ? 'Crude rises as backwardation deepens' : 'Crude falls as contango deepens';
  }
}

// With `base: false`, all but the seeds is learned. Leave it out to start from the built-in market words.
const seeds = { positive: ['rise', 'surge'], negative: ['fall', 'slip'] };
const lexicon = buildLexicon(generateHeadlines(), { language: 'en', subject: 'oil', seeds, base: false });

for (const text of ['Oil surges, gold slips', 'Brent in backwardation', 'Brent in contango']) {
  console.log(`${text}: ${explainScore(scoreText(text, lexicon))}`);
}

// A label's sign is the direction. The built-in lists do not know that cargoes at sea are unsold supply.
const patterns = Object.entries({ rises: 1, falls: -1, 'cargoes rise': -1, 'cargoes fall': 1, 'ministers meet': 0 });
const examples = ['Oil', 'Gas', 'Wheat', 'Sugar', 'Zinc'].flatMap((name) =>
  ['today', 'in Asia', 'again', 'in May'].flatMap((suffix) =>
    patterns.map(([predicate, label]) => ({ text: `${name} ${predicate} ${suffix}`, label })),
  ),
);
const learned = buildLexicon(
  examples.map(({ text }) => text),
  { language: 'en', domain: 'commodity', labels: examples.map(({ label }) => label) },
);

const text = 'Crude cargoes soar and copper rises';
for (const result of scoreEntities(text, learned))
  console.log(`${text}, for ${result.entity}: ${explainScore(result)}`);
