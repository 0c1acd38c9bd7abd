import { emd } from '@gold/eemd';
import { expect, test } from 'vitest';
import {
  backtest,
  forecast,
  getModel,
  registerDecomposer,
  registerFeature,
  registerLearner,
  train,
} from '../src/index.ts';
import { createPool } from '../src/node.ts';
import { createMarket, listUsedStages, plantSignal } from './markets.ts';

// scipy.stats.norm.ppf([0.05, 0.25, 0.5, 0.75, 0.95])
const NORMAL = [-1.644854, -0.67449, 0, 0.67449, 1.644854];
const getQuantiles = async (study, options) => (await forecast(study, options)).forecasts[0].quantiles;

registerFeature({
  name: 'product',
  compute: ({ inputs: { x, y } }) => x.map((_, t) => (x[t] - x[t - 1]) * (y[t] - y[t - 1])),
});
registerDecomposer({ name: 'plain', decompose: (window) => emd(window, { maxImfs: 4 }) });
registerLearner({
  name: 'normal',
  fit: (_table, outcomes) => ({ deviation: Math.hypot(...outcomes) / Math.sqrt(outcomes.length) }),
  predict: ({ deviation }, table, from) =>
    Array.from({ length: table.rows - from }, () => NORMAL.map((z) => z * deviation)).flat(),
});

test('a registered feature reaches the learners, and is saved by its name', async () => {
  const study = plantSignal((t, { x, y }) => 0.5 * x[t] * y[t], { days: 800 });
  const variants = { product: { model: 'linear', features: ['product'] } };
  const { scores, importance } = await backtest(study, { variants, models: ['product', 'linear'] });
  expect(scores[0].pinball / scores[1].pinball).toBeLessThan(0.85);
  expect(importance[0]).toMatchObject({ input: expect.stringMatching(/x|y|product/), pValue: expect.closeTo(0, 2) });
  const options = { variants, models: ['product'] };
  expect(await getQuantiles(study, { model: await train(study, options) })).toEqual(await getQuantiles(study, options));
});

test('each decomposition gives another forecast, and a registered one runs beside a pool', async () => {
  await using executor = await createPool({ threads: 1 });
  const results = [];
  for (const method of ['eemd', 'vmd', 'emd', 'plain'])
    results.push(
      await getQuantiles(createMarket(), { models: ['linear'], stages: ['denoising'], denoise: { method }, executor }),
    );
  expect(new Set(results.slice(0, 3).map((quantiles) => quantiles[0.5])).size).toBe(3);
  expect(results[3][0.5]).toBeCloseTo(results[2][0.5], 6);
});

test('a registered learner is a model, or replaces the default learners, and can be saved', async () => {
  const result = await forecast(createMarket(), { learner: 'normal' });
  expect(listUsedStages(result).slice(-3)).toEqual(['normal', 'drift tracking', 'calibration']);
  const model = JSON.parse(JSON.stringify(await train(createMarket(), { models: ['normal'] })));
  expect(await getQuantiles(createMarket(), { model })).toEqual(result.forecasts[0].quantiles);
});

test("the network's settings reach it", async () => {
  const network = { cell: 'gru', units: [4], filters: [], attention: false, window: 3, epochs: 1 };
  const { fits } = await train(createMarket(), { stages: ['network'], network });
  const { state } = fits[0].stages.find(({ name }) => name === 'network');
  expect(state[0].network.config).toMatchObject({ cell: 'gru', units: [4], window: 3 });
});

test('a program can wrap the default model', async () => {
  const doubling = {
    name: 'doubling',
    transform: (table) => ({ ...table, quantiles: table.quantiles.map((value) => 2 * value) }),
  };
  const wrapped = { name: 'wrapped', listStages: (...args) => [...getModel('qrlstm').listStages(...args), doubling] };
  const { last, forecasts } = await forecast(createMarket(), { models: ['qrlstm', wrapped] });
  const [plain, wide] = forecasts.map(({ quantiles }) => Math.log(quantiles[0.95] / last));
  expect(wide).toBeCloseTo(2 * plain, 12);
});

test('a forecaster sees the dates and prices of its rows, and every feature', async () => {
  const study = createMarket();
  const tables = [];
  const fit = (training) => ({
    predict(table, from) {
      tables.push(training, table);
      return Array.from({ length: table.rows - from }, () => NORMAL).flat();
    },
  });
  const { last, lastDate } = await forecast(study, { models: [{ name: 'spy', fit }] });
  expect(tables[0].dates.at(-1)).toBe('2017-12-29');
  expect([tables[1].dates.at(-1), tables[1].prices.at(-1)]).toEqual([lastDate, last]);
  expect(tables[1].columns).toEqual(expect.arrayContaining(['noise', 'dollar', 'sentiment']));
});

test('variants run in one backtest as they would alone, and are compared', async () => {
  const study = { ...createMarket(), variants: { 'no lead': { without: ['spot'] }, short: { trainWindow: 100 } } };
  const result = await backtest(study);
  expect(result.scores.map(({ model }) => model).slice(0, 3)).toEqual(['qrlstm', 'no lead', 'short']);
  const { spot: _spot, ...inputs } = study.inputs;
  const alone = [await backtest({ ...createMarket(), inputs }), await backtest(createMarket(), { trainWindow: 100 })];
  expect(alone.map(({ scores }) => scores[0].pinball)).toEqual(result.scores.slice(1, 3).map(({ pinball }) => pinball));
  const { confidenceSet } = result.comparison.horizons[0];
  expect(confidenceSet).toContain('qrlstm');
  expect(confidenceSet).not.toContain('no lead');
});

test('a fixed split fits once', async () => {
  const countFits = async (split) =>
    (await backtest(createMarket(), { models: ['naive'], from: '2017-01-01', split })).stages[0].fitCount;
  expect([await countFits('fixed'), await countFits('walk-forward')]).toEqual([1, 6]);
});

test.each([
  [{ features: ['prodcut'] }, 'Did you mean "product"'],
  [{ denoise: { method: 'wavelet' } }, 'denoise.method: there is no decomposer "wavelet"'],
  [{ learner: 'svm' }, 'learner: there is no learner "svm"'],
  [{ variants: { garch: {} }, models: ['garch'] }, '"garch" is a built-in model'],
  [{ variants: { a: { without: ['spto'] } }, models: ['a'] }, 'variants.a: without'],
  [{ variants: { a: { horizons: [2] } } }, 'unknown key "horizons"'],
  [{ models: [{ name: 'empty', listStages: () => [] }] }, 'empty: its stages must leave'],
])('a mistake in an experiment is named (%#)', async (options, message) => {
  await expect(forecast(createMarket(), options)).rejects.toThrow(message);
});

test('a registration that cannot work is refused', async () => {
  expect(() => registerLearner({ name: 'garch', fit() {}, predict() {} })).toThrow('is built in');
  expect(() => registerFeature({ name: 'empty' })).toThrow('must have a function compute');
  registerFeature({ name: 'short', compute: () => [1, 2] });
  await expect(forecast(createMarket(), { features: ['short'] })).rejects.toThrow('short has 2 values');
});

test('diagnostics carry their data, and give the notes and the warnings', async () => {
  const { diagnostics, notes, warnings } = await backtest(createMarket(), { models: ['naive'] });
  expect(diagnostics).toContainEqual(
    expect.objectContaining({ code: 'masked-input', input: 'spot', severity: 'note', isLead: true }),
  );
  expect([...warnings, ...notes]).toEqual(diagnostics.map(({ message }) => message));
});
