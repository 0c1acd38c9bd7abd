import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadClassifier } from '../src/index.ts';

// Commit 35fbb1e saved this classifier and computed its predictions. Never regenerate them.
const readFixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/version-1/${name}`, import.meta.url), 'utf8'));

test('a version 1 classifier predicts as it did when it was saved', async () => {
  const { texts, predictions } = readFixture('expected.json');
  const classifier = await loadClassifier(readFixture('classifier.json'));
  expect(await classifier.predict(texts)).toEqual(
    predictions.map(({ label, score, probabilities }) => ({
      label,
      score: expect.closeTo(score, 4),
      probabilities: Object.fromEntries(
        Object.entries(probabilities).map(([name, probability]) => [name, expect.closeTo(probability, 4)]),
      ),
    })),
  );
  classifier.dispose();
});
