import { mean } from '@gold/internal';
import { expect, test } from 'vitest';
import { fractionalNoise, HURST_METHODS, hurst, rollingHurst } from '../src/index.ts';

test.each(HURST_METHODS)('with %s, each rolling exponent is that of its own trailing window', (method) => {
  const steps = fractionalNoise(80, { hurst: 0.6 });
  const options = { input: 'increments', method };
  for (const [t, exponent] of rollingHurst(steps, { ...options, window: 64 }).entries()) {
    if (t < 63) expect(exponent).toBeNaN();
    else expect(exponent).toBeCloseTo(hurst(steps.slice(t - 63, t + 1), options).exponent, 12);
  }
});

test('the rolling exponent follows a change of regime, and no later sample alters it', () => {
  const steps = [0.25, 0.75].flatMap((exponent) => [...fractionalNoise(800, { hurst: exponent })]);
  const exponents = rollingHurst(steps, { input: 'increments' });
  expect(mean(exponents.subarray(255, 800))).toBeCloseTo(0.25, 1);
  expect(mean(exponents.subarray(1055))).toBeGreaterThan(0.62);
  expect(rollingHurst(steps.slice(0, 900), { input: 'increments' })).toEqual(exponents.slice(0, 900));
});
