import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadQrlstm } from '../src/index.ts';

// Commit 35fbb1e saved these networks and computed their outputs. Never regenerate them.
const FIXTURES = new URL('fixtures/version-1/', import.meta.url);

/** The tolerance allows float32 sums in another order. */
function expectClose(actual, expected, tolerance) {
  expect(actual).toHaveLength(expected.length);
  expect(Math.max(...expected.map((value, i) => Math.abs(actual[i] - value)))).toBeLessThan(tolerance);
}

test.each(readdirSync(FIXTURES))('the version 1 network %s predicts as it did when it was saved', async (name) => {
  const { saved, x, offset, predictions, attention } = JSON.parse(readFileSync(new URL(name, FIXTURES), 'utf8'));
  const model = await loadQrlstm(saved, { backend: 'simd' });
  const input = Float32Array.from(x);
  expect(model.config).toMatchObject(saved.config);
  expectClose(await model.predict(input, { offset: offset && Float32Array.from(offset) }), predictions, 1e-4);
  if (attention) expectClose(await model.attention(input), attention, 1e-5);
  model.dispose();
});
