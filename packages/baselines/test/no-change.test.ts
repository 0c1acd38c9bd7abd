import { createRandom, standardDeviation } from '@gold/internal';
import { expect, test } from 'vitest';
import {
  ewmaVolatility,
  fitCarry,
  fitDrift,
  fitNaive,
  leadMove,
  predictCarry,
  predictDrift,
  predictNaive,
} from '../src/index.ts';

/** A lead that closes after half of the day's variance, and a target with a premium that wanders by `drift` a day. */
function simulateMarkets(drift) {
  const random = createRandom(3);
  let [price, premium] = [7, 2];
  const rows = Array.from({ length: 3000 }, () => {
    price += 0.007 * random.normal();
    premium += drift * random.normal();
    const [target, move] = [price + premium, 0.007 * random.normal()];
    price += move;
    return { target, lead: price, move };
  });
  return {
    target: rows.map((row) => row.target),
    lead: rows.map((row) => row.lead),
    move: rows.map((row) => row.move),
  };
}

test('volatility starts as a plain mean of squares and then decays', () => {
  // Variances by hand: 9, (9 + 16) / 2, then 0.5 × 12.5 + 0.5 × 0.
  expect([...ewmaVolatility([3, 4, 0], { decay: 0.5 })]).toEqual([3, Math.sqrt(12.5), 2.5]);
  expect([...ewmaVolatility([0, 0])]).toEqual([1e-8, 1e-8]);
});

test('naive has a median of no change, and scales with volatility', () => {
  const model = fitNaive([-2, 0, 2, 4, 12], [2, 2, 2, 2, 2], { levels: [0.25, 0.5, 0.875] });
  expect([...predictNaive(model, [1, 10])]).toEqual([-1, 0, 3, -10, 0, 30]);
  expect(() => fitNaive([1], [0])).toThrow('volatility[0] is 0');
});

test('drift has the mean return as its median, and the spread of naive', () => {
  const model = fitDrift([-2, 0, 2, 3, 12], [2, 2, 2, 2, 2], { levels: [0.25, 0.5] });
  expect([...predictDrift(model, [1, 10])]).toEqual([2, 3, -7, 3]);
});

test.each([
  ['a fixed premium', 0, 0.001],
  ['a wandering premium', 0.001, 0.0028],
])("the lead's move is recovered under %s", (_name, drift, error) => {
  const { target, lead, move } = simulateMarkets(drift);
  const residuals = leadMove(target, lead).map((value, t) => value - move[t]);
  expect(standardDeviation(residuals.subarray(500))).toBeLessThan(error);
});

test("the lead's move uses no later row, and is NaN without a lead", () => {
  const { target, lead } = simulateMarkets(0.001);
  lead[100] = Number.NaN;
  const moves = leadMove(target, lead);
  expect(leadMove(target.slice(0, 700), lead.slice(0, 700))).toEqual(moves.slice(0, 700));
  expect([...moves.keys()].filter((t) => Number.isNaN(moves[t]))).toEqual([0, 100]);
});

test('carry follows the lead, and without one is the wider naive forecast', () => {
  const { target, move } = simulateMarkets(0);
  const returns = target.slice(1).map((price, t) => price - target[t]);
  const volatility = returns.map(() => 0.01);
  const model = fitCarry(returns, volatility, move.slice(0, -1));
  const quantiles = predictCarry(model, [0.01, 0.01], [0.02, Number.NaN]);
  expect(quantiles[2]).toBe(0.02);
  expect(quantiles[4] - quantiles[0]).toBeCloseTo(2 * 1.645 * 0.007, 2);
  expect(quantiles.slice(5)).toEqual(predictNaive(fitNaive(returns, volatility), [0.01]));
  expect(quantiles[9] - quantiles[5]).toBeGreaterThan(1.3 * (quantiles[4] - quantiles[0]));
});
