import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadClassifier, trainClassifier } from '../src/index.ts';

// scripts/setup-gpu-tests.sh provides it.
const hasWebgpu = existsSync(new URL('../../tfjs-runtime/node_modules/webgpu', import.meta.url));

test.skipIf(!hasWebgpu)('its networks train together on webgpu, and predict as those trained on simd', async () => {
  const texts = ['Gold rises', 'Gold falls', 'Gold gains today', 'Gold slips today', 'Gold climbs', 'Gold drops'];
  const labels = ['up', 'down', 'up', 'down', 'up', 'down'];
  const reports = [];
  const onEpoch = ({ network, epoch }) => reports.push(`${network}:${epoch}`);
  const options = { networks: 2, epochs: 2, batchSize: 4, validation: 0, maxWords: 20 };
  using classifier = await trainClassifier(texts, labels, { ...options, backend: 'webgpu', onEpoch });
  using reference = await trainClassifier(texts, labels, options);
  using loaded = await loadClassifier(reference.save(), { backend: 'webgpu' });
  expect(reports).toEqual(['1:1', '2:1', '1:2', '2:2']);
  const predict = async (model) => (await model.predict(texts)).map(({ probabilities }) => probabilities.positive);
  const expected = (await predict(reference)).map((value) => expect.closeTo(value, 4));
  expect([await predict(classifier), await predict(loaded)]).toEqual([expected, expected]);
  expect([classifier, reference, loaded].map(({ backend }) => backend)).toEqual(['webgpu', 'simd', 'webgpu']);
});
