import { mean } from '@gold/internal';
import { pinballLoss } from '@gold/metrics';
import { dailySeries } from '@gold/series';
import { expect, test } from 'vitest';
import { backtest, forecast, simulateMarket } from '../src/index.ts';
import { createPool } from '../src/node.ts';
import { createMarket, createRandomWalk, editInput, listWeekdays, SMALL_SETTINGS } from './markets.ts';

const LEVELS = [0.05, 0.25, 0.5, 0.75, 0.95];
// scipy.stats.norm.ppf(LEVELS)
const NORMAL = [-1.644854, -0.67449, 0, 0.67449, 1.644854];

test("on random walks the default's loss is at least 0.99 of the true quantiles', and not far above", async () => {
  const executor = await createPool();
  for (const seed of [1, 2, 3]) {
    const study = { name: '', target: { series: createRandomWalk(listWeekdays(2080), seed) } };
    const { forecasts, scores } = await backtest(study, { models: ['qrlstm'], from: '2019-01-03', executor });
    const returns = forecasts.map(({ actual, last }) => 100 * Math.log(actual / last));
    const ideal = mean(
      LEVELS.map((level, k) =>
        pinballLoss(
          returns,
          returns.map(() => NORMAL[k]),
          level,
        ),
      ),
    );
    expect(scores[0].pinball / ideal).toBeGreaterThan(0.99);
    expect(scores[0].pinball / ideal).toBeLessThan(1.03);
  }
  await executor.close();
});

test('with a later-closing market the default gains what theory allows, and covers as it should', async () => {
  const { scores } = await backtest({ ...simulateMarket({ days: 2600 }), ...SMALL_SETTINGS }, { from: '2019-01-03' });
  const [qrlstm, naive] = scores;
  expect(scores.map(({ model }) => model)).toEqual(['qrlstm', 'naive', 'garch', 'carry', 'linear']);
  // The evening holds 35% of the variance, and the root of 0.65 is 0.81.
  expect(qrlstm.versusNaive).toBeCloseTo(0.8, 1);
  expect(naive.versusNaive).toBe(1);
  expect(qrlstm.intervals).toMatchObject([
    { nominal: 0.9, coverage: expect.closeTo(0.9, 1.5) },
    { nominal: 0.5, coverage: expect.closeTo(0.5, 1.2) },
  ]);
});

test('the same bytes come inline and from 1, 2 or 3 threads, and another seed gives others', async () => {
  const options = { from: '2017-12-01', network: { seeds: 2 }, stages: 'all' };
  const inline = await backtest(createMarket(), options);
  for (const threads of [1, 2, 3]) {
    const executor = await createPool({ threads });
    expect(await backtest(createMarket(), { ...options, executor })).toEqual(inline);
    await executor.close();
  }
  expect((await backtest(createMarket(), { ...options, seed: 5 })).forecasts[0]).not.toEqual(inline.forecasts[0]);
});

test("the lead's unit, currency and a change of duty are converted away", async () => {
  const study = createMarket();
  const rate = (date) => 7 + Math.sin(Date.parse(date));
  const duty = (date) => (date < '2018-05-02' ? 1.1 : 1.2);
  const foreign = editInput(study, 'spot', (date, value) => (31.1 * value) / rate(date) / duty(date));
  const dates = listWeekdays(750);
  foreign.inputs.rate = { series: dailySeries(dates, dates.map(rate)), knownAt: '12:00 UTC', role: 'exchangeRate' };
  foreign.inputs.duty = {
    series: dailySeries(['2000-01-01', '2018-05-02'], [10, 20]),
    knownAt: '12:00 UTC',
    role: 'duty',
  };
  const [home, abroad] = [await backtest(study, { models: ['carry'] }), await backtest(foreign, { models: ['carry'] })];
  expect(abroad.scores[0].pinball).toBeCloseTo(home.scores[0].pinball, 8);
});

test('the verdict says when a baseline wins, and when the gap is not statistically significant', async () => {
  const createFixedForecaster = (name, shift) => ({
    name,
    fit: () => ({
      predict: (table, from) => [...table.scale.slice(from)].flatMap((scale) => NORMAL.map((z) => shift + z * scale)),
    }),
  });
  const walk = { name: '', target: { series: createRandomWalk(listWeekdays(900)) }, ...SMALL_SETTINGS };
  const getVerdict = async (...models) => (await backtest(walk, { models })).verdicts[0];
  expect(await getVerdict(createFixedForecaster('biased', 0.02), 'naive')).toMatchObject({
    winner: 'naive',
    clear: true,
    text: expect.stringContaining('A baseline won'),
  });
  expect(await getVerdict('qrlstm', 'linear')).toMatchObject({
    clear: false,
    text: expect.stringContaining('is not statistically significant'),
  });
  expect((await getVerdict(createFixedForecaster('fair', 0))).text).toContain('No baseline was run');
});

test('close levels stay in order', async () => {
  const { forecasts } = await backtest(createMarket(), { quantiles: [0.51, 0.49, 0.5] });
  for (const { quantiles } of forecasts) expect(quantiles).toEqual(quantiles.toSorted((a, b) => a - b));
});

test.each([
  ['never moves', () => 50],
  ['jumps after a flat stretch', (day) => (day < 250 ? 50 + Number(day === 0) : 60 + (day % 7))],
])('a price that %s gets finite forecasts near it', async (_name, price) => {
  const dates = listWeekdays(400);
  const study = {
    name: '',
    target: {
      series: dailySeries(
        dates,
        dates.map((_, day) => price(day)),
      ),
    },
    ...SMALL_SETTINGS,
  };
  const { forecasts } = await backtest(study, { from: '2016-06-01' });
  for (const { last, quantiles } of forecasts)
    for (const value of quantiles) expect(Math.abs(Math.log(value / last))).toBeLessThan(1);
});

test('a back-filled start is left out', async () => {
  const dates = listWeekdays(500);
  const { values } = createRandomWalk(dates);
  const from = (start, price) => ({
    name: '',
    target: { series: dailySeries(dates.slice(start), values.map(price).slice(start)) },
  });
  const filled = await forecast(
    from(0, (_, day) => values[Math.max(day, 300)]),
    { models: ['garch'] },
  );
  expect(filled.forecasts).toEqual(
    (
      await forecast(
        from(300, (price) => price),
        { models: ['garch'] },
      )
    ).forecasts,
  );
  expect(filled.notes[0]).toContain('The first 300 rows');
});

test('progress counts up to its total in each stage', async () => {
  const last = {};
  await forecast(createMarket(), {
    stages: 'all',
    onProgress: ({ stage, done, total }) => Object.assign(last, { [stage]: done / total }),
  });
  expect(last).toEqual({ Denoising: 1, 'Reading the news': 1, Fitting: 1 });
});

test("a forecaster's wrong output is named", async () => {
  const createOptions = (values) => ({ models: [{ name: 'mine', fit: () => ({ predict: () => values }) }] });
  await expect(forecast(createMarket(), createOptions([1]))).rejects.toThrow('mine: predict gave 1 values');
  await expect(forecast(createMarket(), createOptions([Number.NaN]))).rejects.toThrow('mine: prediction[0] is NaN');
});

test.each([1, 2, 3])(
  'far ahead of a short history, walk %i keeps the centre and the spread of a random walk',
  async (seed) => {
    const study = { name: 'walk', target: { series: createRandomWalk(listWeekdays(450), seed) }, ...SMALL_SETTINGS };
    const { last, forecasts, notes } = await forecast(study, { horizons: [250] });
    const deviations = (level) => Math.log(forecasts[0].quantiles[level] / last) / (0.01 * Math.sqrt(250));
    expect(Math.abs(deviations(0.5))).toBeLessThan(0.1);
    expect(deviations(0.95) - deviations(0.05)).toBeCloseTo(NORMAL[4] - NORMAL[0], 0);
    expect(notes.join()).toContain('At horizon 250');
  },
);
