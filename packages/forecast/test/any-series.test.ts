import { createRandom } from '@gold/internal';
import { createSeries, DAY, dailySeries } from '@gold/series';
import { expect, test } from 'vitest';
import { audit, backtest, forecast, train, updateLog } from '../src/index.ts';
import { createRandomWalk, listUsedStages, listWeekdays } from './markets.ts';

/** Hourly values with a daily cycle that crosses zero. */
function createLoadStudy(shift = 0) {
  const random = createRandom(1);
  const rows = Array.from({ length: 900 }, (_, hour) => ({
    stamp: Date.UTC(2021, 0, 4) + (hour * DAY) / 24,
    offset: 0,
    value: shift + 10 * Math.sin((2 * Math.PI * hour) / 24) + 4 * Number(hour % 24 === 8) + random.normal(),
    line: hour,
  }));
  return { name: 'load', target: { series: createSeries('load', rows, true) } };
}
const study = createLoadStudy();

test('a series with negative values is forecast by its differences, with its season', async () => {
  const result = await backtest(study, { horizons: [6], split: 'fixed' });
  expect(result.settings.transform).toBe('difference');
  expect(result.diagnostics.map(({ code }) => code)).toContain('difference-transform');
  expect(listUsedStages(result)).toContain('season');
  const losses = Object.fromEntries(result.scores.map(({ model, pinball }) => [model, pinball]));
  // The mean pinball loss of a normal error over the five levels is 0.2475 of its deviation, here the root of 2.
  expect(losses['seasonal-naive']).toBeCloseTo(0.35, 1);
  expect(losses.qrlstm).toBeLessThan(0.2 * losses.naive);
  expect(result.scores[0].mape).toBeUndefined();
});

test('differences do not depend on the level, and pass the audit', async () => {
  const options = { transform: 'difference', models: ['linear', 'seasonal-naive', 'garch'] };
  const [low, high] = [await forecast(study, options), await forecast(createLoadStudy(500), options)];
  for (const [i, { quantiles }] of low.forecasts.entries())
    expect(high.forecasts[i].quantiles[0.05] - 500).toBeCloseTo(quantiles[0.05], 2);
  expect((await audit(study, { ...options, from: '2021-02-09' })).passed).toBe(true);
  const { text } = await updateLog('', low, study);
  expect(text).toMatch(/seasonal-naive.*,-\d/);
  expect((await updateLog(text, low, study)).text).toBe(text);
});

test('the series network beats the seasonal naive forecast, and can be saved', async () => {
  const options = { network: { seeds: 1 }, horizons: [3], split: 'fixed', details: false };
  const { scores } = await backtest(study, { ...options, models: ['series-network', 'seasonal-naive'] });
  expect(scores[0].pinball / scores[1].pinball).toBeLessThan(0.9);
  const single = { network: { seeds: 1 }, models: ['series-network'] };
  const model = JSON.parse(JSON.stringify(await train(study, single)));
  expect((await forecast(study, { model })).forecasts).toEqual((await forecast(study, single)).forecasts);
});

test('one negative price is an error that names both remedies', async () => {
  const dates = listWeekdays(300);
  const series = dailySeries(dates, createRandomWalk(dates).values.with(200, -1));
  await expect(forecast({ name: '', target: { series } })).rejects.toThrow(/delete that row.*"difference"/);
});
