import { createRandom, mean } from '@gold/internal';
import { simdMemory } from '@gold/tfjs-runtime';
import * as tf from '@tensorflow/tfjs-core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitSeries, loadSeriesModel, type SeriesProgress } from '../src/index.ts';
import { computePinballLoss, LEVELS, NORMAL_QUANTILES } from './data.ts';
import { addGaps, findMaxDifference, QUICK, simulateNoise, simulateTrend, simulateWalk } from './series-data.ts';

/** A seasonal series whose level follows a random walk, which no reference forecasts well alone. */
function simulateLoad(length: number, seed: number): Float64Array {
  const noise = simulateNoise(length, seed + 1000);
  return simulateWalk(length, seed).map((level, t) => level + 4 * Math.sin((Math.PI * t) / 3 + seed) + 0.3 * noise[t]);
}

const loads = Array.from({ length: 12 }, (_, seed) =>
  simulateLoad(150 + 20 * seed, seed).map((value) => 10 ** (seed - 6) * value),
);
const dropLast = (series: Float64Array[], count: number): Float64Array[] =>
  series.map((values) => values.subarray(0, -count));
const fitted = await fitSeries(dropLast(loads, 60), { horizon: 6, season: 6, maxSteps: 200, networks: 2 });

describe('accuracy', () => {
  test('one network learns from series of different lengths and scales, and is calibrated', async () => {
    const { mase, coverage } = await fitted.evaluate(loads, { testLength: 60, stride: 1 });
    expect(fitted.summary).toMatchObject({ isFallback: false, reference: { period: 6 } });
    expect(mase).toBeLessThan(0.85);
    expect(Math.abs(coverage - 0.9)).toBeLessThan(0.04);
  });

  // The noise alone gives an error of 0.8, and the seasonal naive forecast 2.4, or 3.4 with these gaps.
  test.each([
    [0, 1.05],
    [0.3, 1.5],
  ])('a trend with a season is forecast, with a fraction %d missing', async (fraction, maxError) => {
    const series = addGaps(simulateTrend(1500), fraction);
    using model = await fitSeries(series.subarray(0, 1000), { horizon: 12, ...QUICK });
    const { mae, coverage } = await model.evaluate(series, { testLength: 500, stride: 1 });
    expect(model.config.season).toBe(24);
    expect(mae).toBeLessThan(maxError);
    expect(Math.abs(coverage - 0.9)).toBeLessThan(0.06);
  });

  test('on random walks the loss is that of the true quantiles, and the model says that it falls back', async () => {
    const walks = Array.from({ length: 20 }, (_, seed) => simulateWalk(700, seed));
    using model = await fitSeries(dropLast(walks, 400), { horizon: 4, ...QUICK });
    const origins = walks.flatMap((walk) =>
      Array.from({ length: 100 }, (_, index) => [walk, 300 + 4 * index] as const),
    );
    const actual = Float32Array.from(origins.flatMap(([walk, origin]) => [...walk.subarray(origin, origin + 4)]));
    const truth = origins.flatMap(([walk, origin]) =>
      [1, 2, 3, 4].flatMap((step) => NORMAL_QUANTILES.map((z) => walk[origin - 1] + z * Math.sqrt(step))),
    );
    const forecasts = await model.forecast(origins.map(([walk, origin]) => walk.subarray(0, origin)));
    const ratio = computePinballLoss(actual, forecasts) / computePinballLoss(actual, Float32Array.from(truth));
    expect(ratio).toBeGreaterThan(0.99);
    expect(ratio).toBeLessThan(1.02);
    expect(model.summary).toMatchObject({
      isFallback: true,
      message: expect.stringContaining('falls back on the naive forecast'),
    });
    expect((await model.evaluate(walks, { testLength: 400 })).pinballLoss).toBeCloseTo(
      computePinballLoss(actual, forecasts),
      5,
    );
  });

  test('a covariate known in advance and a leading past covariate are both used', async () => {
    const [event, leader, noise] = [
      simulateNoise(900, 1).map((value) => Number(value > 1)),
      simulateNoise(900, 2),
      simulateNoise(900, 3),
    ];
    const series = noise.map((value, t) => 0.3 * value + 4 * event[t] + 2 * (leader[t - 2] ?? 0));
    const covariates = { futureCovariates: [event], pastCovariates: [leader] };
    using model = await fitSeries(series.subarray(0, 700), { horizon: 2, architecture: 'linear', ...covariates });
    // Without either covariate, the error exceeds 0.8.
    expect((await model.evaluate(series, { testLength: 200, ...covariates })).mae).toBeLessThan(0.5);
    const history = series.subarray(0, 800);
    const altered = { futureCovariates: [event.slice().fill(9, 802)], pastCovariates: [leader.slice().fill(9, 800)] };
    expect(await model.forecast(history, altered)).toEqual(await model.forecast(history, covariates));
  });

  test('a weak effect of a future covariate on the spread is found in a long window of noise', async () => {
    const isBusy = Float64Array.from({ length: 4002 }, (_, t) => Number(t % 10 === 0));
    const series = simulateNoise(4000).map((value, t) => value * (1 + isBusy[t]));
    const covariates = { futureCovariates: [isBusy] };
    using model = await fitSeries(series, { horizon: 2, season: 1, window: 256, ...covariates, ...QUICK });
    const quantiles = await model.forecast(series, covariates);
    expect(model.summary.method).toBe('local');
    expect((quantiles[4] - quantiles[0]) / (quantiles[9] - quantiles[5])).toBeGreaterThan(1.6);
  });

  test('counts with many zeros get no negative quantile', async () => {
    const random = createRandom(1);
    const counts = Array.from({ length: 8 }, () =>
      Array.from({ length: 200 }, () => (random.uniform() < 0.3 ? 1 + random.integer(4) : 0)),
    );
    using model = await fitSeries(counts, { horizon: 3, season: 1, ...QUICK });
    const forecasts = await model.forecast(counts);
    expect(Math.min(...forecasts)).toBe(0);
    expect(mean(forecasts.filter((_, index) => index % 5 === 4))).toBeGreaterThan(2.5);
  });
});

describe('degenerate series', () => {
  test.each([
    ['a constant', Array(200).fill(-3.5), [-3.5, -3.5]],
    ['zeros', Array(200).fill(0), [0, 0]],
    ['one value', [7], [7, 7]],
    ['an exact cycle', Array.from({ length: 201 }, (_, t) => [1, 5, 2, 9][t % 4]), [5, 2]],
    ['an exact line', Array.from({ length: 200 }, (_, t) => 300 - 2 * t), [-100, -102]],
  ])('%s is continued', async (_name, series, expected) => {
    using model = await fitSeries([series], { horizon: 2, quantiles: [0.5], ...QUICK });
    expect(findMaxDifference(await model.forecast([series]), expected)).toBeLessThan(0.05);
  });

  test('a trending series that is shorter than its season is continued', async () => {
    const series = Array.from({ length: 100 }, (_, t) => t + Math.sin(t * t) / 4);
    using model = await fitSeries(series, { horizon: 2, season: 365, quantiles: [0.5], ...QUICK });
    expect(findMaxDifference(await model.forecast(series), [100, 101])).toBeLessThan(1);
  });

  test('any series get finite, ordered quantiles, and are not changed', async () => {
    const value = fc.oneof(fc.double({ min: -1e12, max: 1e12, noNaN: true }), fc.constantFrom(0, 1, Number.NaN));
    const series = fc.array(value, { maxLength: 70, size: 'max' }).map((values) => Object.freeze([...values, 1]));
    const property = fc.asyncProperty(
      fc.array(series, { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 1, max: 9 }),
      fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
      async (panel, horizon, season) => {
        using model = await fitSeries(panel, { horizon, season, maxSteps: 8, networks: 1 });
        const forecasts = await model.forecast(panel);
        expect(forecasts).toHaveLength(panel.length * horizon * LEVELS.length);
        expect(
          forecasts.every(
            (quantile, index) => Number.isFinite(quantile) && (index % 5 === 0 || quantile >= forecasts[index - 1]),
          ),
        ).toBe(true);
        using loaded = await loadSeriesModel(JSON.parse(JSON.stringify(model.save())));
        expect(await loaded.forecast(panel)).toEqual(forecasts);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe('season detection', () => {
  const seasonal = (length: number, season: number) => simulateTrend(length, season);
  test.each([
    [4, [seasonal(40, 4)]],
    [7, [addGaps(seasonal(200, 7), 0.2)]],
    [12, [seasonal(60, 12), seasonal(90, 12), [1, 2]]],
    [24, [seasonal(1000, 24)]],
    [1, [simulateWalk(1000)]],
    [1, [simulateNoise(500)]],
    [1, [Array.from({ length: 300 }, (_, t) => 0.1 * t)]],
  ])('finds a season of %d (case %#)', async (season, series) => {
    using model = await fitSeries(series, { horizon: 1, maxSteps: 1, architecture: 'linear' });
    expect(model.config.season).toBe(season);
  });
});

describe('a fitted model', () => {
  test("a forecast depends only on its own series' last window, and follows its unit and level", async () => {
    const all = await fitted.forecast(loads);
    const alone = await fitted.forecast(loads[6]);
    expect(alone).toEqual(all.slice(6 * 30, 7 * 30));
    expect(await fitted.forecast(loads[6].subarray(-fitted.config.window))).toEqual(alone);
    const converted = await fitted.forecast(loads[6].map((value) => 1000 * value - 5000));
    expect(
      findMaxDifference(
        converted.map((value) => (value + 5000) / 1000),
        alone,
      ),
    ).toBeLessThan(1e-4);
  });

  test('evaluate gives the scores of forecasts made from each origin', async () => {
    const series = loads[6];
    const origins = [12, 9, 6].map((distance) => series.length - distance);
    const forecasts = await fitted.forecast(origins.map((origin) => series.subarray(0, origin)));
    const rows = origins
      .flatMap((origin) => [...series.subarray(origin, origin + 6)])
      .map((actual, row) => ({
        actual,
        lower: forecasts[5 * row],
        median: forecasts[5 * row + 2],
        upper: forecasts[5 * row + 4],
      }));
    const scale = mean(series.subarray(6, -12).map((value, step) => Math.abs(value - series[step])));
    const average = (score: (row: (typeof rows)[0]) => number) => expect.closeTo(mean(rows.map(score)), 4);
    expect(await fitted.evaluate(series, { testLength: 12, stride: 3 })).toMatchObject({
      count: 18,
      mae: average(({ actual, median }) => Math.abs(actual - median)),
      mse: average(({ actual, median }) => (actual - median) ** 2),
      mase: average(({ actual, median }) => Math.abs(actual - median) / scale),
      coverage: average(({ actual, lower, upper }) => Number(lower <= actual && actual <= upper)),
      msis: average(
        ({ actual, lower, upper }) => (upper - lower + 20 * Math.max(0, lower - actual, actual - upper)) / scale,
      ),
    });
  });

  test('a saved model forecasts the same bits, and nearly the same from int8', async () => {
    const expected = await fitted.forecast(loads[6]);
    using exact = await loadSeriesModel(JSON.parse(JSON.stringify(fitted.save())));
    using small = await loadSeriesModel(fitted.save({ precision: 'int8' }));
    expect(await exact.forecast(loads[6])).toEqual(expected);
    expect(exact.save()).toEqual(fitted.save());
    expect(findMaxDifference(await small.forecast(loads[6]), expected)).toBeLessThan(0.05);
  });
});

describe('a fit', () => {
  const options = { horizon: 3, season: 6, maxSteps: 32, networks: 2, architecture: 'dense', fallback: false } as const;

  test('is fixed by its seed', async () => {
    const saveFit = async (seed: number) => {
      using model = await fitSeries(loads, { ...options, seed });
      return model.save().networks;
    };
    const first = await saveFit(1);
    expect(await saveFit(1)).toEqual(first);
    expect(await saveFit(2)).not.toEqual(first);
  });

  test('reports progress, and frees its memory whether it ends or is aborted', async () => {
    const getUsage = () => [tf.engine().state.numTensors, simdMemory().used];
    const before = getUsage();
    const reports: SeriesProgress[] = [];
    (await fitSeries(loads, { ...options, onProgress: (report) => reports.push(report) })).dispose();
    expect([...new Set(reports.map(({ stage, networkIndex }) => `${stage} ${networkIndex}`))]).toEqual([
      'selection 0',
      'refit 0',
      'refit 1',
    ]);
    expect(reports[0]).toMatchObject({
      architecture: 'dense',
      loss: expect.any(Number),
      validationLoss: expect.any(Number),
    });
    for (const stage of ['selection', 'refit']) {
      const controller = new AbortController();
      const onProgress = (report: SeriesProgress) => report.stage === stage && controller.abort(new Error(stage));
      await expect(fitSeries(loads, { ...options, onProgress, signal: controller.signal })).rejects.toThrow(stage);
    }
    expect(getUsage()).toEqual(before);
  });

  test('never holds all windows in memory', async () => {
    // 2,000 series have about 1.5 million windows of 256 values, which would take 1.5 GB.
    const series = Array(2000).fill(simulateLoad(1000, 1));
    const before = process.memoryUsage().arrayBuffers;
    let peak = before;
    const onProgress = () => {
      peak = Math.max(peak, process.memoryUsage().arrayBuffers);
    };
    using model = await fitSeries(series, { ...options, window: 256, architecture: 'linear', networks: 1, onProgress });
    expect(model.config.window).toBe(258);
    expect(peak - before).toBeLessThan(150e6);
  });
});
