import { createRandom } from '@gold/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { approximateEntropy, fuzzyEntropy, multiscaleEntropy, sampleEntropy, sampleMatches } from '../src/index.ts';

const listTemplates = (signal, size, count) => Array.from({ length: count }, (_, i) => signal.slice(i, i + size));

function computeDistance(a, b) {
  let greatest = 0;
  for (let k = 0; k < a.length; k++) greatest = Math.max(greatest, Math.abs(a[k] - b[k]));
  return greatest;
}

function sumOverPairs(templates, computeSimilarity) {
  let sum = 0;
  for (let i = 0; i < templates.length; i++)
    for (let j = 0; j < i; j++) sum += computeSimilarity(computeDistance(templates[i], templates[j]));
  return sum;
}

function computeReferenceEntropy(signal, { dimension, tolerance }) {
  function phi(size) {
    const all = listTemplates(signal, size, signal.length - size + 1);
    const fractions = all.map((a) => all.filter((b) => computeDistance(a, b) < tolerance).length / all.length);
    return fractions.reduce((sum, fraction) => sum + Math.log(fraction), 0) / all.length;
  }
  return phi(dimension) - phi(dimension + 1);
}

function createNoise(length, seed = 1) {
  const random = createRandom(seed);
  return Array.from({ length }, () => random.normal());
}

// Tenths give many ties, and differences that round to either side of the tolerance. The oracles see the integers, whose
// differences are exact. The lengths span several blocks.
const toTenths = (value) => value / 10;
const cases = fc.record({
  signal: fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 7, maxLength: 800, size: 'max' }),
  dimension: fc.integer({ min: 1, max: 5 }),
  tolerance: fc.constantFrom(0.5, 1, 3, 7, 50),
});

test('the match counts are those of comparing every pair', async () => {
  await fc.assert(
    fc.property(cases, ({ signal, dimension, tolerance }) => {
      const count = (size) =>
        sumOverPairs(listTemplates(signal, size, signal.length - dimension), (d) => +(d < tolerance));
      expect(sampleMatches(signal.map(toTenths), { dimension, tolerance: toTenths(tolerance) })).toEqual({
        matches: count(dimension),
        extended: count(dimension + 1),
      });
    }),
  );
});

test('approximate entropy follows its definition', async () => {
  await fc.assert(
    fc.property(cases, ({ signal, dimension, tolerance }) => {
      const entropy = approximateEntropy(signal.map(toTenths), { dimension, tolerance: toTenths(tolerance) });
      expect(entropy).toBeCloseTo(computeReferenceEntropy(signal, { dimension, tolerance }), 10);
    }),
    { numRuns: 20 },
  );
});

test('the counts are right for a smooth signal, in which whole blocks of templates match', () => {
  const signal = createNoise(3000).map((value, t) => Math.sin(t / 90) + 0.01 * value);
  const options = { dimension: 2, tolerance: 0.8 };
  const count = (size) => sumOverPairs(listTemplates(signal, size, 2998), (d) => +(d < 0.8));
  expect(sampleMatches(signal, options)).toEqual({ matches: count(2), extended: count(3) });
  expect(approximateEntropy(signal, options)).toBeCloseTo(computeReferenceEntropy(signal, options), 10);
});

function computeReferenceFuzzyEntropy(signal, { dimension, power, tolerance }) {
  function sumSimilarities(size) {
    const centred = listTemplates(signal, size, signal.length - dimension).map((template) => {
      const mean = template.reduce((sum, value) => sum + value) / size;
      return template.map((value) => value - mean);
    });
    return sumOverPairs(centred, (d) => Math.exp(-((d / tolerance) ** power)));
  }
  return Math.log(sumSimilarities(dimension) / sumSimilarities(dimension + 1));
}

test('fuzzy entropy follows its definition', async () => {
  const sizes = fc.record({
    length: fc.integer({ min: 30, max: 120 }),
    dimension: fc.integer({ min: 1, max: 4 }),
    power: fc.integer({ min: 1, max: 4 }),
  });
  await fc.assert(
    fc.property(sizes, ({ length, dimension, power }) => {
      const signal = createNoise(length, length);
      const options = { dimension, power, tolerance: 0.4 };
      expect(fuzzyEntropy(signal, options)).toBeCloseTo(computeReferenceFuzzyEntropy(signal, options), 10);
    }),
  );
});

test.each([
  ['noise', (value) => value, 2],
  ['heavy tails', (value) => value ** 3, 2],
  ['a grid', Math.round, 2],
  ['a tone', (value, t) => 5 * Math.sin(t / 3) + value / 50, 3],
])('fuzzy entropy of %s follows its definition where series replace most pairs', (_name, transform, dimension) => {
  const signal = createNoise(700).map(transform);
  for (const power of [1, 2, 5, 8]) {
    for (const tolerance of [0.3, 3]) {
      const options = { dimension, power, tolerance };
      expect(fuzzyEntropy(signal, options)).toBeCloseTo(computeReferenceFuzzyEntropy(signal, options), 10);
    }
  }
});

test('a difference equal to the tolerance is no match', () => {
  expect(sampleEntropy([0, 1, 0, 1, 0, 2, 0, 1], { dimension: 2, tolerance: 1 })).toBe(Math.LN2);
});

test('a tolerance of 0 matches equal templates', () => {
  expect(sampleEntropy([0, 1, 0, 1, 0, 2, 0, 1], { tolerance: 0 })).toBe(Math.LN2);
});

test('sample entropy is Infinity when no match extends and NaN when nothing matches, and the counts say which', () => {
  const once = [0, 1, 5, 0, 1, 9];
  expect([sampleEntropy(once), sampleMatches(once)]).toEqual([Infinity, { matches: 1, extended: 0 }]);
  const never = [1, 2, 3, 4, 5];
  expect([sampleEntropy(never), sampleMatches(never)]).toEqual([Number.NaN, { matches: 0, extended: 0 }]);
});

test('long white noise has the sample entropy of theory, with more pairs than 32 bits hold', () => {
  // Two standard normals are within 1 of each other with probability erf(1 / 2).
  const { matches, extended } = sampleMatches(createNoise(200_000), { tolerance: 1 });
  expect(matches).toBeGreaterThan(2 ** 32);
  expect(extended / matches).toBeCloseTo(0.5205, 2);
});

test('multiscale entropy of white noise falls with the scale', () => {
  const curve = multiscaleEntropy(createNoise(20_000));
  expect(curve).toHaveLength(20);
  // -ln erf(0.1 √scale)
  expect(curve[0]).toBeCloseTo(2.185, 1);
  expect(curve[15]).toBeCloseTo(0.848, 1);
});
