import { expect, test } from 'vitest';
import { generalizedHurst, hurst, multifractalDfa } from '../src/index.ts';
import expected from './references/values.json';

const { steps, sizes: scales } = expected;
const input = 'increments';

test('DFA agrees with antropy', () => {
  // antropy adds 1e-9 to the denominator of each regression.
  expect(hurst(steps, { input, method: 'dfa' }).exponent).toBeCloseTo(expected.antropyDfa, 7);
});

test('lagged differences agree with numpy, and the fitted points are in the units of the signal', () => {
  const fit = hurst(steps, { input, method: 'differences' });
  expect(fit.exponent).toBeCloseTo(expected.differences, 11);
  expect([fit.scales[0], fit.scales.at(-1)]).toEqual([2, 99]);
  expect(fit.fluctuations[0]).toBeCloseTo(expected.firstSpread, 11);
});

test('H(q) agrees with numpy', () => {
  const fits = generalizedHurst(steps, { input, q: expected.generalized.map(({ q }) => q) });
  expect(fits).toMatchObject(
    expected.generalized.map(({ q, exponent }) => ({ q, exponent: expect.closeTo(exponent, 11) })),
  );
});

test.each(expected.dfa)('DFA of moment $q and order $order agrees with numpy', ({ q, order, exponent }) => {
  expect(hurst(steps, { input, method: 'dfa', q, order, scales }).exponent).toBeCloseTo(exponent, 9);
  expect(multifractalDfa(steps, { input, q: [q, 5], order, scales }).fits[0].exponent).toBeCloseTo(exponent, 9);
});

test('R/S agrees with numpy, with and without the correction', () => {
  const options = { input, method: 'rescaledRange', scales } as const;
  expect(hurst(steps, options).exponent).toBeCloseTo(expected.correctedRange, 10);
  expect(hurst(steps, { ...options, corrected: false }).exponent).toBeCloseTo(expected.rescaledRange, 10);
});

test('multifractal DFA finds the known exponents of a binomial cascade', () => {
  let cascade = [1];
  for (let level = 0; level < 15; level++) cascade = cascade.flatMap((mass) => [0.25 * mass, 0.75 * mass]);
  const { fits, width } = multifractalDfa(cascade, { input, q: [-4, -2, 2, 4], scales: [256, 512, 1024, 2048, 4096] });
  for (const { q, exponent, tau, alpha, dimension } of fits) {
    expect(Math.abs(exponent - (1 - Math.log2(0.25 ** q + 0.75 ** q)) / q)).toBeLessThan(0.03);
    expect(dimension).toBeCloseTo(q * alpha - tau, 12);
  }
  expect(width).toBeCloseTo(Math.log2(3), 0);
});
