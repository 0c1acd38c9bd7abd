// The checks that every built-in forecaster must pass.
import { dailySeries } from '@gold/series';
import { describe, expect, test } from 'vitest';
import { audit, backtest, forecast, MODEL_NAMES, simulateMarket } from '../src/index.ts';
import { listWeekdays } from './markets.ts';

const SETTINGS = { news: [], network: { seeds: 1 }, denoise: { enabled: false } };
const study = { ...simulateMarket({ seed: 3, days: 1040 }), ...SETTINGS };
const period = { from: '2018-01-10' };

function withPrices(price) {
  const { series } = study.target;
  return { ...study, target: { ...study.target, series: { ...series, values: series.values.map(price) } } };
}

// The seasonal models suit other series than prices, and are tested on those.
describe.each(MODEL_NAMES.filter((name) => !['seasonal-naive', 'series-network'].includes(name)))('%s', (name) => {
  const models = [name];

  test('gives ordered quantiles that cover about as promised, and widen with the horizon', async () => {
    const { forecasts, scores } = await backtest(study, { ...period, models: [name, 'naive'], horizons: [1, 10] });
    for (const { quantiles } of forecasts) expect(quantiles).toEqual(quantiles.toSorted((a, b) => a - b));
    const [day, tenDays] = scores.filter(({ model }) => model === name);
    expect(day.intervals[0].coverage).toBeCloseTo(0.9, 1);
    expect(day.versusNaive).toBeLessThan(1.03);
    expect(tenDays.intervals[0].width / day.intervals[0].width).toBeGreaterThan(2.4);
    expect(tenDays.intervals[0].width / day.intervals[0].width).toBeLessThan(5);
  });

  test('passes the audit', async () => {
    expect((await audit(study, { from: '2019-01-10', to: '2019-02-10', models })).passed).toBe(true);
  });

  test('does not depend on the unit of the price', async () => {
    const [ounces, grams] = [
      await forecast(study, { models }),
      await forecast(
        withPrices((price) => price / 32),
        { models },
      ),
    ];
    for (const [level, price] of Object.entries(ounces.forecasts[0].quantiles)) {
      expect((32 * grams.forecasts[0].quantiles[level]) / price).toBeCloseTo(1, 2.7);
    }
  });

  test('takes any levels, on the least history and on a flat price', async () => {
    const dates = listWeekdays(101);
    const series = dailySeries(
      dates,
      dates.map(() => 50),
    );
    const flat = { ...study, target: { ...study.target, series }, inputs: { spot: { ...study.inputs.spot, series } } };
    const { forecasts } = await forecast(flat, { models, quantiles: [0.001, 0.3, 0.999] });
    expect(Object.values(forecasts[0].quantiles)).toEqual(new Array(3).fill(expect.closeTo(50, 2)));
  });
});
