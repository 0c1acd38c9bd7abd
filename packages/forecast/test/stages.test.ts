import { createRandom } from '@gold/internal';
import { dailySeries, parseDate } from '@gold/series';
import { describe, expect, test } from 'vitest';
import { backtest, forecast, simulateMarket } from '../src/index.ts';
import { accumulate, createMarket, listUsedStages, listWeekdays, plantSignal, SMALL_SETTINGS } from './markets.ts';

const OPTIONAL_STAGES = ['denoising', 'factors', 'news', 'network'];
const listOptionalStages = (result) => listUsedStages(result).filter((name) => OPTIONAL_STAGES.includes(name));

/** The default model's optional stages, and its loss over that of a variant or a baseline. */
async function compareWithAblation(study, ablation, options = {}) {
  const result = await backtest(study, {
    network: { seeds: 1 },
    from: '2021-01-05',
    details: false,
    variants: { ablation },
    models: ['qrlstm', 'ablation'],
    ...options,
  });
  return { stages: listOptionalStages(result), lossRatio: result.scores[0].pinball / result.scores[1].pinball };
}

describe('the default keeps a stage that helps, and gains from it', () => {
  test.each([
    ['the size of a factor two days earlier', (t, { x }) => Math.abs(x[t - 2]) - 0.8],
    ['a product of two factors', (t, { x, y }) => 0.8 * Math.sign(x[t]) * y[t - 1]],
    ['an oscillation in a factor', (t, { x }) => 0.6 * Math.sin(3 * x[t])],
    ['the size of its own return', (t, { returns }) => 0.5 - Math.min(1.5, Math.abs(returns[t]))],
  ])('the network, on %s', async (_name, getMean) => {
    const { stages, lossRatio } = await compareWithAblation(plantSignal(getMean), { model: 'linear' });
    expect(stages).toContain('network');
    expect(lossRatio).toBeLessThan(0.95);
  });

  test('the factors, of which it keeps only the one that matters', async () => {
    const study = plantSignal((t, { x }) => 0.3 * x[t]);
    const { stages, lossRatio } = await compareWithAblation(study, { without: ['x'] });
    expect(stages).toEqual(['factors']);
    expect(lossRatio).toBeLessThan(0.93);
    const withoutY = await forecast({ ...study, inputs: { x: study.inputs.x } });
    expect((await forecast(study)).forecasts).toEqual(withoutY.forecasts);
  });

  test.each([
    ['a slow price', () => 0, 0.01],
    ['a cycle', (day) => 0.03 * Math.sin((2 * Math.PI * day) / 30), 0.006],
  ])('the denoising, on %s that is observed with noise', async (_name, getCycle, noise) => {
    const dates = listWeekdays(1500);
    const random = createRandom(3);
    const levels = accumulate(dates.map(() => 0.002 * random.normal()));
    const prices = levels.map((level, day) => 1000 * Math.exp(level + getCycle(day) + noise * random.normal()));
    const study = { name: '', target: { series: dailySeries(dates, prices) } };
    const ablation = { model: 'linear', denoise: { enabled: false } };
    const { stages, lossRatio } = await compareWithAblation(study, ablation, { models: ['linear', 'ablation'] });
    expect(stages).toEqual(['denoising']);
    expect(lossRatio).toBeLessThan(0.96);
  });

  test('the news, where headlines foretell the next move', async () => {
    const { inputs, ...study } = plantSignal((t, { x }) => 0.3 * Math.sign(x[t]));
    const { stamps, values } = inputs.x.series;
    const articles = listWeekdays(stamps.length).map((date, day) => ({
      stamp: parseDate(date) + 9 * 3_600_000,
      offset: 0,
      timed: true,
      title: `Gold ${values[day] > values[day - 1] ? 'rises' : 'falls'} on day ${day}`,
      body: '',
    }));
    const { stages, lossRatio } = await compareWithAblation(
      { ...study, ...SMALL_SETTINGS, news: [{ articles }] },
      { without: ['news'] },
    );
    expect(stages).toEqual(['news']);
    expect(lossRatio).toBeLessThan(0.93);
  });
});

test('on markets with nothing to find, the optional stages are nearly always left out', async () => {
  const results = [];
  for (let seed = 1; seed <= 20; seed++)
    results.push(await forecast(simulateMarket({ seed, days: 1100 }), SMALL_SETTINGS));
  const used = results.flatMap(listOptionalStages);
  expect(used).not.toContain('network');
  expect(used.length).toBeLessThanOrEqual(3);
});

test('without its network the default is the linear model, bit for bit', async () => {
  const { forecasts } = await forecast(createMarket(), { models: ['qrlstm', 'linear'] });
  expect(forecasts[0].quantiles).toEqual(forecasts[1].quantiles);
});

test('a forced stage is used, and changes the forecast', async () => {
  const checked = await forecast(createMarket());
  expect(listUsedStages(checked)).toEqual([
    'location and scale',
    'returns',
    'lead',
    'linear',
    'drift tracking',
    'calibration',
  ]);
  for (const name of OPTIONAL_STAGES) {
    const forced = await forecast(createMarket(), { stages: [name] });
    expect(listOptionalStages(forced)).toEqual([name]);
    expect(forced.forecasts).not.toEqual(checked.forecasts);
  }
  expect((await forecast(createMarket(), { stages: 'all' })).stages.every(({ used }) => used)).toBe(true);
  await expect(forecast(createMarket(), { stages: ['netwrok'] })).rejects.toThrow('stages');
});
