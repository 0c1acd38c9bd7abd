import { fitArima, fitLeastSquares, predictArima, predictLeastSquares } from '@gold/baselines';
import { decompose, decomposeCausal } from '@gold/eemd';
import { mae } from '@gold/metrics';
import { dailySeries } from '@gold/series';
import { expect, test } from 'vitest';
import {
  audit,
  backtest,
  createInlineExecutor,
  createPaperProtocol,
  createStage,
  createWindowModel,
  evaluateSplit,
  forecast,
  simulateMarket,
  train,
} from '../src/index.ts';
import { parseJob } from '../src/jobs/job-schema.ts';

const { inputs, news: _news, ...market } = simulateMarket({ days: 260 });
const study = { ...market, inputs: { dollar: inputs.dollar }, denoise: { enabled: false } };
const { stamps, values: prices } = study.target.series;
const dates = Array.from(stamps, (stamp) => new Date(stamp).toISOString().slice(0, 10));
const [FIRST_ROW, TEST_START] = [20, 240];
const options = { split: 'fixed', from: dates[TEST_START], quantiles: [0.5], horizons: [1], details: false };
const emd = { method: 'emd', window: 64, trials: 1 };
const components = [{ decompose: { ...emd, imfCount: 2 } }];

function createLinearModel(changes = {}) {
  const defaults = { estimator: { model: 'linear' }, window: 2, series: [{}], target: 'level' };
  return createWindowModel('windows', { ...defaults, ...changes });
}

async function computeMedians(model, changes = {}) {
  return (await backtest(study, { ...options, models: [model], ...changes })).forecasts.map((row) => row.quantiles[0]);
}

/** Least squares of a series' next value on its last two, for the test days. */
function computeAutoregression(values, trainingEnd) {
  const listLags = (start, end) => [...values.keys()].slice(start, end).flatMap((t) => [values[t - 1], values[t]]);
  const model = fitLeastSquares(listLags(FIRST_ROW, trainingEnd), values.slice(FIRST_ROW + 1, trainingEnd + 1));
  return [...predictLeastSquares(model, listLags(TEST_START - 1, -1))];
}

const approximate = (values) => Array.from(values, (value) => expect.closeTo(value, 6));

test('a linear model of levels equals an autoregression on the training rows', async () => {
  expect(await computeMedians(createLinearModel())).toEqual(approximate(computeAutoregression(prices, TEST_START - 1)));
});

test.each([
  ['causal', decomposeCausal(prices, { method: 'emd', window: 64, maxImfs: 2 })],
  [createPaperProtocol({ filling: 'none' }), decompose(prices, { method: 'emd', maxImfs: 2 })],
])('the forecasts of the components add up to the price (%#)', async (protocol, { imfs, residue }) => {
  const parts = [...imfs, residue].map((values) => computeAutoregression(values, TEST_START - 2));
  const actual = await computeMedians(createLinearModel({ series: components, target: 'components' }), { protocol });
  expect(actual).toEqual(approximate(parts[0].map((value, i) => value + parts[1][i] + parts[2][i])));
});

test('the audit passes trailing decompositions, and fails those of the whole series', async () => {
  const series = [...components, { form: 'return', denoise: emd }, { input: 'dollar', form: 'return' }];
  const models = [createLinearModel({ series, target: 'return' })];
  expect((await audit(study, { ...options, models })).passed).toBe(true);
  const protocol = createPaperProtocol({ filling: 'none' });
  expect((await audit(study, { ...options, models, protocol })).passed).toBe(false);
});

test('windows hold zero before an input starts, its last value once it is stale, and an earlier column', async () => {
  const late = { series: dailySeries(dates.slice(100, 150), prices.slice(100, 150)), knownAt: study.target.knownAt };
  const tables = [];
  const capture = { name: 'capture', fit: (training) => tables.push(training), transform: (input) => input };
  const series = [{ input: 'late' }, { input: 'late', form: 'return' }, { column: 'return' }];
  const stages = [createStage('returns'), createStage('windows', { window: 1, series }), capture, createStage('naive')];
  await backtest({ ...study, inputs: { late } }, { ...options, models: [{ name: 'm', listStages: () => stages }] });
  const [table] = tables;
  const readWindow = (row) => [...table.windows.slice(3 * (row - FIRST_ROW), 3 * (row - FIRST_ROW + 1))];
  const readReturn = (row) => table.features[2 * (row - FIRST_ROW)];
  expect(readWindow(50)).toEqual([0, 0, readReturn(50)]);
  expect(readWindow(130)).toEqual([prices[130], Math.log(prices[130] / prices[129]), readReturn(130)]);
  expect(readWindow(200)).toEqual([prices[149], 0, readReturn(200)]);
});

test.each(['linear', 'forest', 'boosting', 'network'])('a %s model runs as jobs, and can be saved', async (name) => {
  const estimator = name === 'network' ? { model: name, fit: { epochs: 1 } } : { model: name };
  const models = [createLinearModel({ estimator, series: components })];
  const [inline, kinds] = [createInlineExecutor(), new Set()];
  const executor = {
    run(job) {
      kinds.add(job.kind);
      return inline.run(parseJob(structuredClone(job)));
    },
  };
  const model = JSON.parse(JSON.stringify(await train(study, { models, executor })));
  expect([...kinds]).toEqual(['denoise', 'fit']);
  expect((await forecast(study, { model })).forecasts).toEqual((await forecast(study, { models })).forecasts);
});

test('a forecast of a negative level becomes a price just above zero', async () => {
  const values = prices.map((price, row) => (row < TEST_START ? (prices[row + 1] ?? price) : -1e5));
  const leak = { series: dailySeries(dates, values), knownAt: study.target.knownAt, verifiedDates: dates };
  const models = [createLinearModel({ window: 1, series: [{ input: 'leak' }] })];
  const { last, quantiles } = (await backtest({ ...study, inputs: { leak } }, { ...options, models })).forecasts.at(-1);
  expect(quantiles[0] / last).toBeCloseTo(1e-6, 12);
});

test('ARIMA on levels equals ARIMA(p, 1, q) on the prices', async () => {
  const model = fitArima(prices.slice(FIRST_ROW, TEST_START - 1), { d: 1 });
  const expected = predictArima(model, prices.slice(FIRST_ROW, -1), { of: 'value', levels: [0.5] });
  const actual = await computeMedians({ name: 'levels', listStages: () => [createStage('arima on levels')] });
  expect(actual).toEqual(approximate(expected.slice(TEST_START - 1 - FIRST_ROW)));
});

test('linear filling puts a weekend on the line from Friday to Monday', () => {
  const series = dailySeries(['2024-01-04', '2024-01-05', '2024-01-08', '2024-01-09'], [5, 10, 16, 1]);
  const table = createPaperProtocol({ filling: 'linear' }).align({ name: 'gap', target: { series } });
  expect([...table.prices]).toEqual(approximate([5, 10, 12, 14, 16, 1]));
  expect([...table.filled]).toEqual([0, 0, 1, 1, 0, 0]);
});

test('evaluateSplit scores one fit on each part, and its held-out forecasts are those of backtest', async () => {
  const { split: _split, details: _details, ...splitOptions } = options;
  const models = [createLinearModel()];
  const { parts } = await evaluateSplit(study, { ...splitOptions, models, validationFrom: dates[200] });
  expect(parts.map(({ name, forecasts }) => [name, forecasts[0].date, forecasts.at(-1).date])).toEqual([
    ['training', dates[FIRST_ROW + 1], dates[199]],
    ['validation', dates[200], dates[TEST_START - 1]],
    ['test', dates[TEST_START], dates.at(-1)],
  ]);
  const { forecasts } = await backtest(study, { ...options, models, from: dates[200] });
  expect(parts.slice(1).flatMap((part) => part.forecasts)).toEqual(forecasts);
  const medians = computeAutoregression(prices, 199);
  expect(parts[2].scores[0].mae).toBeCloseTo(mae(prices.slice(TEST_START), medians), 6);
  await expect(evaluateSplit(study, { ...splitOptions, models, validationFrom: dates[250] })).rejects.toThrow(
    'must precede the test period',
  );
});

test.each([
  [{ window: 0 }, 'window: '],
  [{ series: [{ form: 'log' }] }, 'series[0].form: '],
  [{ series: [{ ...components[0], denoise: emd }] }, 'cannot be combined'],
  [{ series: [{ input: 'silver' }] }, 'the input "silver", which this study lacks'],
  [{ series: [{ column: 'sentiment' }] }, 'no earlier stage added the column "sentiment"'],
  [{ target: 'price' }, 'target: '],
  [{ estimator: { model: 'network', options: { quantiles: [0.1, 0.9] }, fit: { epochs: 1 } } }, "the study's, 0.5"],
  [{ lags: 3 }, 'lags'],
])('a window model with invalid options is refused (%#)', async (changes, message) => {
  await expect(async () => computeMedians(createLinearModel(changes))).rejects.toThrow(message);
});
