import { denoiseCausal } from '@gold/eemd';
import { createRandom } from '@gold/internal';
import { dailySeries, formatDate } from '@gold/series';
import { expect, test } from 'vitest';
import { backtest, forecast, simulateMarket } from '../src/index.ts';

const market = simulateMarket({ days: 500 });
const options = { models: ['linear'], denoise: { trials: 4 } };
const result = await backtest(market, options);

test('details change no forecast, and the next one follows the latest price whatever the test period', async () => {
  const { details, ...rest } = result;
  expect(await backtest(market, { ...options, details: false })).toEqual(rest);
  expect(details.next).toEqual(await forecast(market, options));
  expect((await backtest(market, { ...options, to: '2016-12-30' })).details.next).toEqual(details.next);
});

test("the modes end in the causal denoiser's last value", () => {
  const logs = market.target.series.values.map(Math.log).slice(-256);
  expect(Math.log(result.details.modes.denoised.at(-1))).toBeCloseTo(
    denoiseCausal(logs, { trials: 4, rule: 'paper' }).values.at(-1),
    9,
  );
});

test('a copy of the price correlates fully with it, and a constant not at all', async () => {
  const { series, knownAt } = market.target;
  const logs = { series: { ...series, values: series.values.map(Math.log) }, knownAt };
  const constant = { series: { ...series, values: series.values.map(() => 0.1) }, knownAt };
  const { details } = await backtest({ ...market, inputs: { logs, constant } }, { models: ['naive'] });
  expect(details.correlations).toMatchObject([
    { sameStep: expect.closeTo(1, 9), nextStep: expect.closeTo(0, 0.4) },
    { levels: null, sameStep: null, nextStep: null },
  ]);
});

test("each extreme day's headlines say what its BI says", () => {
  const { extremes, words, issued, bi } = result.details.news;
  expect(extremes[0].bi).toBe(Math.max(...bi));
  for (const day of extremes) {
    expect(bi[issued.indexOf(day.issued)]).toBe(day.bi);
    expect(day.headlines[0].text).toMatch(
      day.bi > 0 ? /rises|climbs|gains|rallies|jumps/ : /falls|slips|drops|retreats|tumbles/,
    );
  }
  expect(words.find(({ word }) => word === 'tumbles').score).toBeLessThan(-1);
});

test('a network that is kept reports its attention', async () => {
  const random = createRandom(1);
  const dates = Array.from({ length: 2000 }, (_, day) => formatDate(Date.UTC(2015, 0, 1 + day)));
  const steps = dates.map(() => random.normal());
  const walk = (step) => {
    let sum = 0;
    return dates.map((_, day) => (sum += step(day)));
  };
  const prices = walk((day) => 0.01 * (Math.abs(steps[day - 1] ?? 0) - 0.8 + 0.3 * random.normal())).map(Math.exp);
  const knownAt = '17:00 UTC';
  const inputs = {
    factor: {
      series: dailySeries(
        dates,
        walk((day) => steps[day]),
      ),
      knownAt,
    },
  };
  const study = { name: 'curved', target: { series: dailySeries(dates, prices), knownAt }, inputs };
  const settings = { models: ['qrlstm'], from: '2020-02-01', network: { seeds: 1 }, denoise: { enabled: false } };
  const { shares, fits } = (await backtest(study, settings)).details.attention;
  expect([shares.length, fits, shares.reduce((a, b) => a + b)]).toEqual([9, 1, expect.closeTo(1, 5)]);
});
