import { describe, expect, test } from 'vitest';
import * as entropy from '../src/index.ts';
import references from './references/values.json';

const { informationGain, mutualInformation, permutationEntropy, shannonEntropy, spectralEntropy } = entropy;
const { signal } = references.walk;
const measures = {
  sampleEntropy: entropy.sampleEntropy,
  approximateEntropy: entropy.approximateEntropy,
  fuzzyEntropy: entropy.fuzzyEntropy,
  multiscaleEntropy: (x) => entropy.multiscaleEntropy(x).at(-1),
  permutationEntropy,
  shannonEntropy,
  spectralEntropy,
  mutualInformation: (x) => mutualInformation(x, x),
};

describe.each(Object.entries(measures))('%s', (name, measure) => {
  test('does not depend on unit, offset or array type, and does not mutate its input', () => {
    const expected = measure(signal);
    for (const scale of [1e-200, 1000, 1e200]) {
      const moved = Float64Array.from(signal, (value) => (value + 500) * scale);
      const before = moved.slice();
      expect(measure(moved)).toBeCloseTo(expected, 9);
      expect(moved).toEqual(before);
    }
    const whole = Int32Array.from(signal, (value) => value * 1000);
    expect(measure(whole)).toBe(measure([...whole]));
  });

  test('is 0 for a constant', () => {
    expect(measure(new Array(100).fill(0.1))).toBeCloseTo(0, 12);
  });

  test('refuses an empty signal, and names the index of a NaN', () => {
    expect(() => measure([])).toThrow(new RegExp(`^${name}: \\w+ has 0 values`));
    expect(() => measure(Float64Array.from(signal).with(40, Number.NaN))).toThrow(/\[40\] is NaN/);
  });
});

test.each([
  [() => entropy.sampleEntropy(signal, { dimension: 0 }), 'dimension must be an integer from 1 to 16'],
  [() => entropy.sampleEntropy(signal, { tolerance: -1 }), 'tolerance must be a finite number of at least 0'],
  [() => entropy.sampleEntropy({ length: 1e9 }), 'the limit is 4194304'],
  [() => entropy.fuzzyEntropy(new Float64Array(100_001)), 'the limit is 100000'],
  [() => entropy.multiscaleEntropy(signal, { maxScale: 200 }), 'maxScale must be an integer from 1 to 150'],
  [() => permutationEntropy([1, 2, 3], { delay: 2 }), 'needs at least 5'],
  [() => spectralEntropy(signal, { segment: 602 }), 'segment must be an integer from 2 to 601'],
  [() => shannonEntropy(signal, { bins: 0 }), 'bins must be'],
  [() => mutualInformation([1, 2], [1, 2, 3]), 'y has 3 values, but x has 2'],
  [() => informationGain([5, 5], [1, 2]), 'actual is always 5'],
])('refuses bad arguments: %#', (call, message) => {
  expect(call).toThrow(message);
});

test('a value on the edge of a bin belongs to the upper one, and the greatest value to the last', () => {
  const steps = Array.from({ length: 101 }, (_, i) => i);
  expect(shannonEntropy(steps, { bins: 100 })).toBeCloseTo(Math.log2(101) - 2 / 101, 12);
  expect(shannonEntropy([-1e308, 1e308], { bins: 2, normalize: true })).toBe(1);
});

test('permutation entropy gives the example of Bandt and Pompe, and ranks ties by time', () => {
  expect(permutationEntropy([4, 7, 9, 10, 6, 11, 3])).toBeCloseTo(1.522, 3);
  expect(permutationEntropy([1, 1, 2, 2, 3, 3])).toBe(0);
});

test('two equal tones have one bit of spectral entropy', () => {
  const tones = Array.from({ length: 100 }, (_, t) => Math.sin(0.1 * Math.PI * t) + Math.cos(0.5 * Math.PI * t));
  expect(spectralEntropy(tones)).toBeCloseTo(1, 10);
});

test('a signal shares all its entropy with itself, also in very many bins', () => {
  for (const bins of [7, 100_000])
    expect(mutualInformation(signal, signal, { bins })).toBeCloseTo(shannonEntropy(signal, { bins }), 10);
});

test('information gain is log2 of how many times a prediction narrows the range', () => {
  const actual = Array.from({ length: 6400 }, (_, i) => i);
  const computeGainAtError = (bins) => actual.map((value, i) => value - 100 * (i % bins));
  expect(informationGain(actual, actual, { bins: 64 })).toBeCloseTo(6, 10);
  expect(informationGain(actual, computeGainAtError(4), { bins: 64 })).toBeCloseTo(4, 10);
  expect(informationGain(actual, computeGainAtError(128), { bins: 64 })).toBeCloseTo(-1, 10);
});
