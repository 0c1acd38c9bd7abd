import { describe, expect, test } from 'vitest';
import {
  approximateEntropy,
  multiscaleEntropy,
  mutualInformation,
  permutationEntropy,
  sampleEntropy,
  shannonEntropy,
  spectralEntropy,
} from '../src/index.ts';
import references from './references/values.json';

describe.each(Object.entries(references))('on %s, agrees with antropy, scipy and scikit-learn', (_, expected) => {
  const { signal } = expected;
  const measures = {
    sample: () => sampleEntropy(signal),
    sample3: () => sampleEntropy(signal, { dimension: 3, tolerance: 0.5 }),
    approximate: () => approximateEntropy(signal),
    approximate3: () => approximateEntropy(signal, { dimension: 3, tolerance: 0.5 }),
    permutation: () => permutationEntropy(signal),
    permutation5: () => permutationEntropy(signal, { dimension: 5, delay: 2, normalize: true }),
    permutation9: () => permutationEntropy(signal, { dimension: 9 }),
    spectral: () => spectralEntropy(signal),
    spectral512: () => spectralEntropy(signal.slice(0, 512), { normalize: true }),
    welch: () => spectralEntropy(signal, { segment: 101 }),
    shannon: () => shannonEntropy(signal),
    shannon50: () => shannonEntropy(signal, { bins: 50 }),
    laggedInformation: () => mutualInformation(signal.slice(0, -1), signal.slice(1), { bins: 8 }),
  };

  test.each(Object.keys(measures))('%s', (name) => {
    expect(measures[name]()).toBeCloseTo(expected[name], 10);
  });

  test('multiscale', () => {
    expect([...multiscaleEntropy(signal, { maxScale: 3 })]).toEqual(
      expected.multiscale.map((value) => expect.closeTo(value, 10)),
    );
  });
});
