import { expect, test } from 'vitest';
import { backtest, forecast } from '../src/index.ts';
import { createMarket, createRandomWalk, listWeekdays, SMALL_SETTINGS } from './markets.ts';

const walk = { name: '', target: { series: createRandomWalk(listWeekdays(400)) }, ...SMALL_SETTINGS };
const last = walk.target.series.values.at(-1);
// scipy.stats.t.ppf([0.05, 0.25, 0.5, 0.75, 0.95], 5)
const T5 = [-2.0150484, -0.7266868, 0, 0.7266868, 2.0150484];

/** Forecasts that the price will be `last + 10 t`. */
const student = {
  name: 'student',
  fit: () => ({
    predict: ({ rows }, from) => new Array(rows - from).fill(T5.map((t) => Math.log(1 + (10 * t) / last))).flat(),
  }),
};

test.each([3, -3])("the risk of holding %i is that of SciPy's t", async (position) => {
  const { forecasts, notes } = await forecast(walk, { models: [student], position, above: last + 20 });
  // 30 × t.ppf(c, 5), 30 × t.expect(args=(5,), lb=t.ppf(c, 5), conditional=True), and t.sf(2, 5)
  expect(forecasts[0].risk).toEqual([
    { confidence: 0.95, valueAtRisk: expect.closeTo(60.451, 2), expectedShortfall: expect.closeTo(86.704, 2) },
    { confidence: 0.99, valueAtRisk: expect.closeTo(100.948, 2), expectedShortfall: expect.closeTo(133.573, 2) },
  ]);
  expect(forecasts[0].chanceAbove).toBeCloseTo(0.05097, 5);
  expect(notes.at(-1)).toContain("Student's t with 5 degrees");
});

test('risk is refused from levels that say nothing of the tails', async () => {
  for (const quantiles of [
    [0.4, 0.6],
    [0.001, 0.5, 0.999],
  ]) {
    await expect(forecast(walk, { quantiles, position: 1 })).rejects.toThrow('need a level from 0.01 to 0.1');
  }
  expect((await forecast(walk, { quantiles: [0.001], models: ['naive'] })).notes.join()).toContain(
    'too few for the quantiles at 0.001',
  );
});

test('breaches of the value at risk are counted on each side', async () => {
  const { forecasts, scores } = await backtest(createMarket(), {
    models: ['naive'],
    quantiles: [0.01, 0.5, 0.99],
    from: '2017-01-01',
  });
  const count = (breach) => forecasts.filter(breach).length;
  expect(scores[0].valueAtRisk).toMatchObject([
    { side: 'long', breaches: count(({ actual, quantiles }) => actual < quantiles[0]) },
    { side: 'short', breaches: count(({ actual, quantiles }) => actual > quantiles[2]) },
  ]);
  expect(scores[0].valueAtRisk[0].breaches).toBeGreaterThan(0);
});

test('importance finds the one input that matters', async () => {
  const { importance } = await backtest(createMarket(), { from: '2017-06-01' });
  const [first, ...others] = importance;
  expect(first).toMatchObject({ model: 'qrlstm', input: 'spot', pValue: expect.closeTo(0, 3) });
  expect(first.lossIncrease).toBeGreaterThan(0.15);
  expect(others.map(({ input }) => input).sort()).toEqual([
    'denoising',
    'dollar',
    'implied',
    'inflation',
    'network',
    'news',
  ]);
  for (const { lossIncrease } of others) expect(Math.abs(lossIncrease)).toBeLessThan(0.03);
});

test('a rolling window trains on the latest rows, and an expanding one on all', async () => {
  async function trained(trainWindow) {
    let seen = new Float64Array();
    const fit = (_table, returns) => {
      seen = returns;
      return student.fit();
    };
    await forecast(walk, { models: [{ name: 'spy', fit }], trainWindow });
    return seen;
  }
  const all = await trained('expanding');
  expect(all.length).toBe(370);
  expect(await trained(100)).toEqual(all.slice(-100));
});
