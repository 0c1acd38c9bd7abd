import { createRandom } from '@gold/internal';
import { expect, test } from 'vitest';
import {
  approximateEntropy,
  fuzzyEntropy,
  permutationEntropy,
  rollingEntropy,
  sampleEntropy,
  shannonEntropy,
  spectralEntropy,
} from '../src/index.ts';

const signal = Array.from({ length: 70 }, createRandom(1).normal);

test.each([
  ['sample', sampleEntropy, { dimension: 1 }],
  ['approximate', approximateEntropy, {}],
  ['fuzzy', fuzzyEntropy, { power: 3 }],
  ['permutation', permutationEntropy, { delay: 2, normalize: true }],
  ['spectral', spectralEntropy, { segment: 16 }],
  ['shannon', shannonEntropy, { bins: 4 }],
])('each rolling %s entropy is that of its own trailing window', (method, measure, options) => {
  const expected = signal.map((_, t) => (t < 49 ? Number.NaN : measure(signal.slice(t - 49, t + 1), options)));
  expect([...rollingEntropy(signal, { method, window: 50, ...options })]).toEqual(expected);
  expect([...rollingEntropy(signal, { method, window: 50, from: 60, ...options })]).toEqual(
    expected.fill(Number.NaN, 0, 60),
  );
});

test("a short signal gives NaN, and another method's option is still refused", () => {
  expect([...rollingEntropy([1, 2])]).toEqual([Number.NaN, Number.NaN]);
  expect(() => rollingEntropy([1, 2], { bins: 4 })).toThrow('unknown option "bins"');
});
