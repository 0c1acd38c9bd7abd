import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitGarch, garchVolatility, predictGarch } from '../src/index.ts';
import { createNoise, matchCloseTo, roundTripJson } from './helpers.ts';
import { fits, levels, returns } from './references/garch.json';

describe.each(fits.filter(({ rows }) => rows > 80))('$rows rows, $errors errors, asymmetric: $asymmetric', (fit) => {
  const series = returns.slice(0, fit.rows);
  const model = fitGarch(series, { errors: fit.errors, asymmetric: fit.asymmetric });

  test("the parameters and the likelihood equal arch's", () => {
    expect(model.logLikelihood).toBeCloseTo(fit.logLikelihood, 5);
    for (const [name, value] of Object.entries(fit.parameters)) expect(model[name]).toBeCloseTo(value, 4);
    expect(1 / (model.nu ?? Infinity)).toBeCloseTo(1 / (fit.nu ?? Infinity), 4);
    expect(garchVolatility(model, series).at(-1)).toBeCloseTo(fit.volatility, 4);
  });

  test("the quantiles equal arch's: exactly one step ahead, and further ahead its simulation's", () => {
    for (const [horizon, expected] of Object.entries(fit.quantiles)) {
      const quantiles = predictGarch(model, series, { horizon: Number(horizon), levels }).slice(-levels.length);
      const tolerance = horizon === '1' ? 1e-4 : 0.03;
      expected.forEach((value, k) => {
        expect(Math.abs(quantiles[k] - value)).toBeLessThan(tolerance * Math.max(Math.abs(value), expected[4]));
      });
    }
  });
});

test.each(fits.filter(({ rows }) => rows === 80))(
  "on 80 rows, where there are several maxima, the likelihood is at least arch's ($errors, asymmetric: $asymmetric)",
  ({ errors, asymmetric, logLikelihood }) =>
    expect(fitGarch(returns.slice(0, 80), { errors, asymmetric }).logLikelihood).toBeGreaterThan(logLikelihood - 1e-5),
);

test.each([0.01, 100, 1e-30])('returns times %d give the same alpha and beta', (unit) => {
  const plain = fitGarch(returns, { asymmetric: true });
  const scaled = fitGarch(
    returns.map((value) => value * unit),
    { asymmetric: true },
  );
  expect([scaled.alpha, scaled.gamma, scaled.beta, scaled.omega / unit / unit, scaled.mean / unit]).toEqual(
    matchCloseTo([plain.alpha, plain.gamma, plain.beta, plain.omega, plain.mean], 6),
  );
});

test.each([1, 10])('at horizon %d a row uses no later row, and a saved model gives the same bits', (horizon) => {
  const model = fitGarch(returns, { asymmetric: true });
  const all = predictGarch(model, returns, { horizon });
  for (const rows of [0, 1, 40]) {
    expect(predictGarch(roundTripJson(model), returns.slice(0, rows), { horizon })).toEqual(all.slice(0, 5 * rows));
  }
});

test('flat returns give a narrow forecast around their value, which widens once they move', () => {
  const flat = new Array(80).fill(0.5);
  expect([...predictGarch(fitGarch(flat), flat, { horizon: 4 }).slice(-5)]).toEqual(matchCloseTo([2, 2, 2, 2, 2], 6));
  expect(garchVolatility(fitGarch(flat), [...flat, 1.5]).at(-1)).toBeCloseTo(Math.sqrt(0.06), 9);
});

test('short, repeated and discontinuous returns give finite, ordered quantiles', async () => {
  const step = fc.oneof(fc.constant(0), fc.integer({ min: -5, max: 5 }), fc.integer({ min: -1e4, max: 1e4 }));
  const cases = fc.tuple(fc.array(step, { minLength: 10, maxLength: 100, size: 'max' }), fc.boolean());
  const property = fc.property(cases, ([series, asymmetric]) => {
    const model = fitGarch(series, { asymmetric });
    expect(model.alpha + model.gamma / 2 + model.beta).toBeLessThanOrEqual(1 + 1e-12);
    const quantiles = [...predictGarch(model, series, { horizon: asymmetric ? 1 : 2 }).slice(-5)];
    expect([...quantiles, model.logLikelihood].every(Number.isFinite)).toBe(true);
    expect(quantiles).toEqual(quantiles.toSorted((a, b) => a - b));
  });
  await fc.assert(property, { numRuns: 30 });
});

test('bad input is refused', () => {
  expect(() => fitGarch([...createNoise(20), 1e200])).toThrow('change its unit');
  expect(() => fitGarch([1, 2, 3])).toThrow('needs at least 10');
  expect(() => fitGarch([...createNoise(20), Number.NaN])).toThrow('returns[20] is NaN');
  expect(() => fitGarch(returns, { errors: 't' })).toThrow('errors must be one of "normal", "student"');
  expect(() => predictGarch(fitGarch(returns), returns, { horizon: 1e6 })).toThrow('from 1 to 1000');
});
