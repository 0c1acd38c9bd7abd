import { denoise } from '@gold/eemd';
import { createRandom, standardDeviation } from '@gold/internal';
import { calibrateQuantiles } from '@gold/metrics';
import { filterSeries } from '@gold/series';
import { describe, expect, test } from 'vitest';
import { audit, CAUSAL, getModel, registerFeature } from '../src/index.ts';
import {
  createMarket,
  createRandomWalk,
  listUsedStages,
  listWeekdays,
  plantSignal,
  SMALL_SETTINGS,
} from './markets.ts';

const period = { from: '2018-01-10' };
/** A short test period, which makes the daily cuts few. */
const shortPeriod = { from: '2018-01-10', to: '2018-02-20' };

/** Fills each day on which the dollar index has no new value halfway towards its next one. */
function interpolate(study) {
  const table = CAUSAL.align(study);
  const { values, rows } = table.inputs.find(({ name }) => name === 'dollar');
  const source = study.inputs.dollar.series.values;
  const gaps = [...rows.keys()].filter((t) => rows[t] === rows[t - 1] && rows[t] + 1 < source.length);
  for (const t of gaps) {
    values[t] = (values[t] + source[rows[t] + 1]) / 2;
    rows[t] = -2 - t;
  }
  return table;
}

/** The linear model with a stage of the test's own after the one named `previous`. */
function insertStage(previous, transform) {
  const listStages = (...args) =>
    getModel('linear')
      .listStages(...args)
      .flatMap((stage) => (stage.name === previous ? [stage, { name: 'leak', transform }] : [stage]));
  return { models: [{ name: 'leaking', listStages }] };
}

function calibrateWith(getOutcomeRow, getDelay) {
  return insertStage('calibration', (table, _state, { horizon, source, firstRow, firstPredicted, settings }) => {
    const outcomes = table.prices.slice(firstPredicted).map((_, i) => {
      const row = getOutcomeRow(firstRow + firstPredicted + i);
      return Math.log(source.prices[row + horizon] / source.prices[row]);
    });
    const quantiles = table.quantiles.slice();
    const start = firstPredicted * settings.quantiles.length;
    quantiles.set(
      calibrateQuantiles(quantiles.slice(start), outcomes, { levels: settings.quantiles, horizon: getDelay(horizon) }),
      start,
    );
    return { ...table, quantiles };
  });
}

test('the default protocol passes with all its stages, at a refit, in mid-fold and on every day', async () => {
  const result = await audit(createMarket(), { ...shortPeriod, stages: 'all' });
  const { passed, checks, settings } = result;
  expect(passed).toBe(true);
  expect(settings.horizons).toEqual([1, 5]);
  expect(listUsedStages(result)).toEqual(expect.arrayContaining(['denoising', 'factors', 'news', 'network']));
  expect(checks.map(({ future, place }) => `${future} ${place}`)).toEqual([
    'altered at a refit',
    'cut off at a refit',
    'altered in mid-fold',
    'cut off in mid-fold',
    'altered before a closure',
    'cut off before a closure',
    'cut off every day',
  ]);
  // Five models at two horizons, for each day of the fold up to the cut.
  expect(checks[0].compared).toBe(10);
  expect(checks[2].compared).toBeGreaterThan(10);
  expect(checks[6].compared).toBeGreaterThan(5 * 25);
});

test('a run whose network passes its checks passes', async () => {
  const study = { ...plantSignal((t, { x }) => Math.abs(x[t - 1]) - 0.8, { days: 1100 }), ...SMALL_SETTINGS };
  const result = await audit(study, { from: '2020-02-01', models: ['qrlstm'], horizons: [1] });
  expect(result.passed).toBe(true);
  expect(listUsedStages(result)).toContain('network');
});

test.each([
  ['filling', { protocol: { ...CAUSAL, align: interpolate }, stages: ['factors'] }],
  [
    'scaling',
    insertStage('returns', (table, _state, { source }) => ({
      ...table,
      scale: table.scale.map((value) => value * (1 + 1 / standardDeviation(source.prices))),
    })),
  ],
  [
    'the decomposition',
    insertStage('returns', (table, _state, { source, firstRow }) => {
      const { values } = denoise(source.prices, { trials: 4 });
      return { ...table, centre: table.prices.map((price, row) => Math.log(values[firstRow + row] / price)) };
    }),
  ],
  [
    'the training labels, by one row',
    { protocol: { ...CAUSAL, countLabelledRows: (refit, horizon) => refit - horizon + 2 } },
  ],
  ['the training labels, at longer horizons only', { protocol: { ...CAUSAL, countLabelledRows: (refit) => refit } }],
  [
    'the calibration, at longer horizons only',
    calibrateWith(
      (row) => row,
      () => 1,
    ),
  ],
  [
    'the calibration, by one row',
    calibrateWith(
      (row) => row + 1,
      (horizon) => horizon,
    ),
  ],
])('a leak planted in %s fails', async (_name, leak) => {
  const { passed, checks } = await audit(createMarket(), { ...period, models: ['linear'], ...leak });
  const { change, after } = checks.at(-1);
  expect(passed).toBe(false);
  expect(change.issued <= after).toBe(true);
  expect(change.became).toHaveLength(5);
  expect(change.became).not.toEqual(change.was);
});

test('a forecaster that reads the next row fails, on the day of the cut', async () => {
  const leaking = {
    name: 'leaking',
    fit: () => ({
      predict: ({ volatility }, from) => volatility.slice(from).map((_, i) => volatility[from + i + 1] ?? 0),
    }),
  };
  const { checks } = await audit(createMarket(), { ...period, models: ['naive', leaking], quantiles: [0.5] });
  expect(checks).toMatchObject([
    { future: 'altered', after: '2018-01-01', change: { model: 'leaking', issued: '2018-01-01' } },
  ]);
});

test('the paper protocol fails', async () => {
  expect(await audit(createMarket(), { ...period, models: ['linear'], protocol: 'paper' })).toMatchObject({
    passed: false,
    lookAhead: true,
  });
});

const walk = {
  name: 'walk',
  target: { series: createRandomWalk(listWeekdays(760)), knownAt: '15:00 UTC' },
  ...SMALL_SETTINGS,
};
const walkOptions = { ...period, models: ['linear'], horizons: [1] };

describe('a leak on one day in thirty fails', () => {
  test.each([1, 2, 3])('in a registered feature, on days drawn by seed %i', async (seed) => {
    const isLeaking = (stamp) => createRandom(seed, stamp).uniform() < 1 / 30;
    registerFeature({
      name: 'rare',
      compute: ({ prices, stamps }) =>
        prices.map((price, t) => Math.sign(prices[t + (isLeaking(stamps[t]) ? 1 : -3)] - price)),
    });
    const { passed, checks } = await audit(walk, { ...walkOptions, features: ['rare'] });
    expect(passed).toBe(false);
    expect(checks.at(-1).change.model).toBe('linear');
  });

  test('in a forecaster, on the 15th of each month', async () => {
    const predict = ({ dates, lastReturn }, from) =>
      dates.slice(from).map((date, i) => (date.endsWith('-15') ? (lastReturn[from + i + 1] ?? 0) : 0));
    const models = [{ name: 'monthly', ignoresFeatures: true, fit: () => ({ predict }) }];
    const { checks } = await audit(walk, { ...walkOptions, models, quantiles: [0.5] });
    expect(checks.at(-1)).toMatchObject({ place: 'every day', change: { issued: expect.stringMatching(/-15$/) } });
  });
});

describe('an input', () => {
  const { series } = walk.target;
  const { values } = series;
  const random = createRandom(9);
  const denoised = denoise(values, { rule: 'paper', trials: 10 }).values;
  async function checkInput(inputValues, changes = {}, study = walk) {
    const input = { series: { ...series, values: inputValues }, knownAt: '15:00 UTC', ...changes };
    const { passed, inputs } = await audit({ ...study, inputs: { input } }, { ...walkOptions, ...shortPeriod });
    expect(passed).toBe(inputs[0].failure === undefined);
    return inputs[0];
  }

  test.each([
    ["is tomorrow's price", values.map((value, t) => values[t + 1] ?? value), 'shifted target', 1],
    [
      'is a later price in another unit',
      values.map((value, t) => 3 + (values[t + 7] ?? value) / 31),
      'shifted target',
      7,
    ],
    ["is tomorrow's return", values.map((value, t) => Math.log((values[t + 1] ?? value) / value)), 'shifted target', 1],
    ['is the price denoised as a whole', denoised, 'implausible', 1],
    ['is that denoised price, standardised', denoised.map((value) => (value - 900) / 80), 'implausible', 1],
    [
      'is a centred moving average',
      values.map((value, t) => ((values[t - 2] ?? value) + value + (values[t + 2] ?? value)) / 3),
      'implausible',
      1,
    ],
    [
      "is tomorrow's price with noise",
      values.map((value, t) => (values[t + 1] ?? value) * (1 + 0.01 * random.normal())),
      'implausible',
      1,
    ],
  ])('that %s fails', async (_name, inputValues, failure, step) => {
    expect(await checkInput(inputValues)).toMatchObject({ failure, step });
  });

  test('that was denoised as a whole fails as a lead too', async () => {
    const study = { ...walk, issuedAt: '22:00 UTC' };
    expect((await checkInput(denoised, { role: 'lead', knownAt: '21:00 UTC' }, study)).failure).toBe('implausible');
  });

  test.each([
    ["is yesterday's price", values.map((value, t) => values[t - 1] ?? value), {}],
    ['is the price itself', values, {}],
    ['is declared to be predictive', denoised, { predictive: true }],
  ])('that %s passes', async (_name, inputValues, changes) => {
    expect((await checkInput(inputValues, changes)).failure).toBeUndefined();
  });

  test('that is an honest lead passes, and fails if it claims to close with the target', async () => {
    const study = createMarket();
    const options = { ...shortPeriod, models: ['naive'] };
    const [honest] = (await audit(study, options)).inputs;
    expect(honest).toMatchObject({ input: 'spot', explained: expect.closeTo(0.35, 0.7), failure: undefined });
    const spot = { ...study.inputs.spot, role: undefined, knownAt: study.target.knownAt };
    expect((await audit({ ...study, inputs: { spot } }, options)).inputs[0].failure).toBe('implausible');
  });

  test('that is a later price with gaps, in another currency, fails', async () => {
    const rate = createRandomWalk(listWeekdays(values.length), 5).values;
    const shifted = { ...series, values: values.map((value, t) => (values[t + 40] ?? value) * Math.sqrt(rate[t])) };
    const input = { series: filterSeries(shifted, (row) => row % 10 !== 3) };
    expect(await checkInput(undefined, input)).toMatchObject({ failure: 'shifted target', step: 40 });
  });

  test('that a feature computes from its own data may predict as well as it likes', async () => {
    const study = { ...plantSignal((t, { x, y }) => x[t] * y[t], { days: 600 }), ...SMALL_SETTINGS };
    const compute = ({ inputs: { x, y } }) => x.map((_, t) => (x[t] - x[t - 1]) * (y[t] - y[t - 1]));
    registerFeature({ name: 'product', compute });
    const { passed, inputs } = await audit(study, { ...walkOptions, ...shortPeriod, features: ['product'] });
    expect([passed, inputs.at(-1).explained > 0.4]).toEqual([true, true]);
  });

  test('that a feature reads from outside the study is tested too', async () => {
    const denoisedByStamp = new Map(Array.from(series.stamps, (stamp, t) => [stamp, denoised[t]]));
    const compute = ({ stamps, prices }) =>
      stamps.map((stamp, t) => 100 * Math.log(denoisedByStamp.get(stamp) / prices[t]));
    registerFeature({ name: 'external', compute });
    const { inputs } = await audit(walk, { ...walkOptions, ...shortPeriod, features: ['external'] });
    expect(inputs).toMatchObject([{ input: 'external', failure: 'implausible' }]);
  });
});
