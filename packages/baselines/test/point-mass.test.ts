import { createRandom, quantileSorted } from '@gold/internal';
import { describe, expect, test } from 'vitest';
import { fitArimaGarch, fitGarch, predictArimaGarch, predictGarch } from '../src/index.ts';

const levels = [0.01, 0.05];

/** Normal returns, of which a fraction is replaced by zero, or by noise of size `jitter`. */
function simulateReturns(length, { unchanged, jitter }) {
  const random = createRandom(length);
  return Float64Array.from({ length }, () => random.normal() * (random.uniform() < unchanged ? jitter : 1));
}

describe.each([
  { unchanged: 0.3, jitter: 0 },
  { unchanged: 0.6, jitter: 0 },
  { unchanged: 0.8, jitter: 0 },
  { unchanged: 0.6, jitter: 1e-4 },
])('with $unchanged of the returns within $jitter of zero', (process) => {
  const returns = simulateReturns(700, process);
  const population = simulateReturns(100_000, process).sort();
  let level = 100;
  const prices = returns.map((value) => {
    level += value;
    return level;
  });

  test.each([
    ['GARCH', () => predictGarch(fitGarch(returns), returns, { levels })],
    ['GJR-GARCH', () => predictGarch(fitGarch(returns, { asymmetric: true }), returns, { levels })],
    ['ARIMA-GARCH', () => predictArimaGarch(fitArimaGarch(returns, { p: 1, q: 1 }), returns, { levels })],
    [
      'ARIMA-GARCH on prices',
      () =>
        predictArimaGarch(fitArimaGarch(prices, { p: 1, d: 1, q: 0 }), prices, { levels, of: 'value' }).map(
          (quantile, i) => quantile - prices[i >> 1],
        ),
    ],
  ])('the tail quantiles of %s are within a factor of 2 of those of the population', (_name, predict) => {
    const quantiles = predict();
    for (const [k, tail] of levels.entries()) {
      const median = quantileSorted(quantiles.filter((_, i) => i % 2 === k).sort(), 0.5);
      expect(median / quantileSorted(population, tail)).toBeGreaterThan(0.5);
      expect(median / quantileSorted(population, tail)).toBeLessThan(2);
    }
  });
});
