import { expect, test } from 'vitest';
import { fitArima, fitArimaGarch, fitGarch, fitLinear } from '../src/index.ts';
import { createNoise } from './helpers.ts';
import { series } from './references/arima.json';
import { returns } from './references/garch.json';

test.each([
  ['fitGarch', (options) => fitGarch(returns, options)],
  ['fitArima', (options) => fitArima(series, { p: 2, q: 1, ...options })],
  ['fitArimaGarch', (options) => fitArimaGarch(returns, { p: 0, q: 0, ...options })],
  ['fitLinear', (options) => fitLinear(createNoise(returns.length), returns, options)],
])('%s converges by default, and says so when the iteration limit stops it', (_name, fit) => {
  expect(fit({}).converged).toBe(true);
  expect(fit({ maxIterations: 1 }).converged).toBe(false);
  expect(fit({ maxIterations: 100_000 })).toEqual(fit({}));
});
