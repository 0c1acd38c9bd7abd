import { mean, standardDeviation } from '@gold/internal';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  fractionalBrownianMotion,
  fractionalNoise,
  generalizedHurst,
  HURST_METHODS,
  hurst,
  multifractalDfa,
} from '../src/index.ts';

const white = fractionalNoise(4096, { hurst: 0.5 });
const walk = fractionalBrownianMotion(4096, { hurst: 0.5 });

/** R/S is known to bias estimates towards 0.5. */
const BIAS = { generalized: 0.03, differences: 0.05, dfa: 0.04, rescaledRange: 0.1 };

describe.each(HURST_METHODS)('%s', (method) => {
  test.each([0.2, 0.35, 0.5, 0.65, 0.8])('recovers H = %f, with a standard error near the true spread', (truth) => {
    const fits = Array.from({ length: 40 }, (_, seed) =>
      hurst(fractionalNoise(4096, { hurst: truth, seed }), { input: 'increments', method }),
    );
    const exponents = fits.map((fit) => fit.exponent);
    expect(Math.abs(mean(exponents) - truth)).toBeLessThan(BIAS[method]);
    const ratio = mean(fits.map((fit) => fit.standardError)) / standardDeviation(exponents);
    expect(ratio).toBeGreaterThan(0.65);
    expect(ratio).toBeLessThan(1.5);
  });

  test('white noise as increments and its running sum as levels both give about 0.5, on every call', () => {
    const fit = hurst(white, { input: 'increments', method });
    expect(Math.abs(fit.exponent - 0.5)).toBeLessThan(0.06);
    expect(hurst(walk, { input: 'levels', method }).exponent).toBeCloseTo(fit.exponent, 1);
    expect(hurst(white, { input: 'increments', method })).toEqual(fit);
  });

  test('does not depend on unit, offset or drift, and does not mutate its input', async () => {
    const levels = walk.slice(0, 500);
    const { exponent } = hurst(levels, { input: 'levels', method });
    const changes = [
      fc.integer({ min: -200, max: 200 }),
      fc.integer({ min: -1e4, max: 1e4 }),
      fc.integer({ min: -50, max: 50 }),
    ] as const;
    await fc.assert(
      fc.property(...changes, (power, offset, drift) => {
        const moved = levels.map((value, t) => (value + offset + drift * t) * 10 ** power);
        const before = moved.slice();
        expect(hurst(moved, { input: 'levels', method }).exponent).toBeCloseTo(exponent, 8);
        expect(moved).toEqual(before);
      }),
    );
  });

  test('the line passes through the fitted points', () => {
    const { exponent, intercept, scales, fluctuations, rSquared } = hurst(walk, { input: 'levels', method });
    const residuals = scales.map((scale, i) => Math.log(fluctuations[i]) - intercept - exponent * Math.log(scale));
    expect(mean(residuals)).toBeCloseTo(0, 10);
    expect(rSquared).toBeCloseTo(
      1 - (standardDeviation(residuals) / standardDeviation(fluctuations.map(Math.log))) ** 2,
      10,
    );
  });

  test('a constant or a straight line has no exponent', () => {
    for (const slope of [0, 0.1]) {
      const line = Array.from({ length: 200 }, (_, t) => 5 + slope * t);
      expect(hurst(line, { input: 'levels', method })).toMatchObject({ exponent: Number.NaN, scales: [] });
    }
  });

  test('every length from 32 up gives an exponent and its error', () => {
    for (let length = 32; length < 120; length++) {
      const { exponent, standardError } = hurst(walk.subarray(0, length), { input: 'levels', method });
      expect(Number.isFinite(exponent + standardError)).toBe(true);
    }
  });
});

test.each([{ method: 'rescaledRange' }, { method: 'dfa' }, { method: 'dfa', order: 2 }] as const)(
  'the correction removes the bias on short white noise: %o',
  (options) => {
    const computeAverage = (corrected) =>
      mean(
        Array.from(
          { length: 200 },
          (_, seed) =>
            hurst(fractionalNoise(256, { hurst: 0.5, seed }), { input: 'increments', corrected, ...options }).exponent,
        ),
      );
    expect(computeAverage(false)).toBeGreaterThan(0.54);
    expect(Math.abs(computeAverage(true) - 0.5)).toBeLessThan(0.015);
  },
);

test('a constant segment leaves negative moments finite', () => {
  const { fits } = multifractalDfa(white.slice().fill(0, 1000, 1100), { input: 'increments' });
  for (const { exponent } of fits) expect(Math.abs(exponent - 0.5)).toBeLessThan(0.3);
});

test.each([
  [() => hurst(walk), 'hurst: input must be one of "levels", "increments", got undefined'],
  [() => hurst([], { input: 'levels' }), 'signal has 0 values, but needs at least 16'],
  [() => hurst(walk.with(40, Number.NaN), { input: 'levels' }), 'signal[40] is NaN'],
  [() => hurst({ length: 1e9 }, { input: 'levels' }), 'the limit is'],
  [() => hurst(walk, { input: 'levels', method: 'rs' }), 'method must be one of'],
  [() => hurst(walk, { input: 'levels', scales: [4, 4] }), 'scales must be strictly increasing'],
  [() => hurst(walk, { input: 'levels', scales: [4, 3000] }), 'scales[1] must be an integer from 1 to 2048'],
  [
    () => hurst(walk, { input: 'levels', method: 'dfa', order: 2, scales: [3, 9] }),
    'scales[0] must be an integer from 4',
  ],
  [() => generalizedHurst(walk, { input: 'levels', q: [-1] }), 'q must be positive'],
  [() => multifractalDfa(walk, { input: 'levels', q: [2] }), 'q has 1 values, but needs at least 2'],
  [() => fractionalNoise(10, { hurst: 1 }), 'hurst must lie strictly between 0 and 1'],
  [() => fractionalNoise(1e9, { hurst: 0.5 }), 'length must be an integer from 1 to'],
])('refuses bad arguments: %#', (call, message) => {
  expect(call).toThrow(message);
});

test.each(HURST_METHODS)('%s gives the same exponent without the standard error', (method) => {
  const steps = fractionalNoise(300, { hurst: 0.6 });
  const fit = hurst(steps, { input: 'increments', method, standardError: false });
  expect(fit.exponent).toBeCloseTo(hurst(steps, { input: 'increments', method }).exponent, 12);
  expect(fit.standardError).toBeNaN();
});
