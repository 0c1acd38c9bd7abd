import { findRowDefects, formatRow } from '@gold/series';
import { afterAll, expect, test } from 'vitest';
import { audit, backtest, CAUSAL, forecast, studyAsOf, studyJsonSchema } from '../src/index.ts';
import { createPool, loadStudy } from '../src/node.ts';
import published from '../study.schema.json';

const data = process.env.GOLD_DATA;
const open = (name) => loadStudy(`${data}/../studies/${name}.json`);
const executor = await createPool();
afterAll(executor.close);

test('the published schema is the one that is enforced', () => {
  expect(published).toEqual(studyJsonSchema());
});

test.skipIf(!data)(
  'London, 2018 to 2025: well ahead of no change, with true coverage',
  { timeout: 400_000 },
  async () => {
    const { scores, from, to } = await backtest(await open('london'), { executor });
    expect([from, to]).toEqual(['2018-01-02', '2025-12-30']);
    expect(scores[0].model).toBe('qrlstm');
    expect(scores[0].versusNaive).toBeLessThanOrEqual(0.87);
    expect(scores[0].versusGarch).toBeLessThanOrEqual(0.85);
    expect(scores[0].intervals[0].coverage).toBeGreaterThanOrEqual(0.87);
    expect(scores[0].intervals[0].coverage).toBeLessThanOrEqual(0.93);
  },
);

/** The months of the 2008 crisis, the 2013 crash, the 2020 pandemic with its negative oil price, and the 2025 peak. */
const STRESS = /^(2008-|2013-04|2020-0[34]|2025-10)/;

test.skipIf(!data).each([
  ['london', 0.831],
  ['shanghai', 0.629],
  ['india', 0.965],
  ['spot', 0.991],
])(
  '%s masks no row of market stress, and keeps its loss against garch',
  { timeout: 400_000 },
  async (name, maxLossRatio) => {
    const study = await open(name);
    study.inputs.wti = { series: (await loadStudy(`${data}/factors/wti_eia.csv`)).target.series };
    const listDates = (series, defects) =>
      defects.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, i) => formatRow(series, start + i)));
    const masked = [
      ...listDates(study.target.series, findRowDefects(study.target.series)),
      ...CAUSAL.align(study).inputs.flatMap((input) => listDates(study.inputs[input.name].series, input.defects)),
    ];
    expect(masked.filter((date) => STRESS.test(date))).toEqual([]);

    const options = { models: ['qrlstm', 'garch'], details: false, executor };
    const { scores } = await backtest(await open(name), options);
    expect(Number(scores[0].versusGarch.toFixed(3))).toBeLessThanOrEqual(maxLossRatio);
  },
);

test.skipIf(!data)('London passes the audit', { timeout: 400_000 }, async () => {
  const { passed, checks } = await audit(await open('london'), { executor, network: { seeds: 1 } });
  expect(checks.map(({ change }) => change)).toEqual(new Array(13).fill(undefined));
  expect(passed).toBe(true);
});

test.skipIf(!data).each([
  // London has no afternoon fix on New Year's Eve, so its forecast follows the lead for one more day.
  ['london', { spot: '2025-12-31', epu: '2025-12-28', m2: '2025-10-01', climate: null }],
  ['shanghai', { spot: '2025-12-31', cny: '2025-12-31', realRate: '2025-12-29' }],
  ['india', { spot: null, duty: '2024-07-23', nifty: '2026-01-02' }],
  ['spot', { gvz: '2025-12-31' }],
])('the last forecast of %s uses the inputs known by then', async (name, inputs) => {
  expect((await forecast(await open(name), { models: ['naive'] })).inputs).toMatchObject(inputs);
});

test.skipIf(!data)('the study with news backtests, and passes the audit', { timeout: 400_000 }, async () => {
  const study = await open('london-news');
  const { scores } = await backtest(study, { executor });
  expect(scores[0].versusNaive).toBeCloseTo(1, 1);
  expect((await audit(study, { executor, horizons: [1], network: { seeds: 1 } })).passed).toBe(true);
});

test.skipIf(!data).each([
  ['shanghai', 'after a closure', 0.82],
  ['london', 'after a closure', 0.82],
  ['spot', 'fomc payrolls', 0.86],
])(
  'from 2011, the 90%% interval of %s holds overall, and at the condition "%s"',
  async (name, condition, minCoverage) => {
    const { scores } = await backtest(await open(name), {
      models: ['qrlstm'],
      from: '2011-01-01',
      details: false,
      executor,
    });
    const { coverage, conditions } = scores[0].intervals[0];
    const matching = conditions.filter((score) => condition.includes(score.name));
    const sum = (getValue) => matching.reduce((total, score) => total + getValue(score), 0);
    expect(sum((score) => score.coverage * score.forecasts) / sum((score) => score.forecasts)).toBeGreaterThan(
      minCoverage,
    );
    expect(Math.abs(coverage - 0.9)).toBeLessThan(0.015);
  },
);

test.skipIf(!data)("on the last evening of Shanghai's holiday, the forecast is near the next close", async () => {
  const { forecasts } = await forecast(studyAsOf(await open('shanghai'), '2025-10-08T23:00Z').study);
  expect(forecasts[0].date).toBe('2025-10-09');
  expect(Math.abs(forecasts[0].quantiles[0.5] / 911.5 - 1)).toBeLessThan(0.015);
});

test.skipIf(!data)('an hourly lead lowers the loss in Shanghai', async () => {
  const hourly = await open('shanghai-hourly-lead');
  const getLoss = async (study) =>
    (await backtest(study, { models: ['qrlstm'], details: false, ...hourly.test })).scores[0].pinball;
  expect((await getLoss(hourly)) / (await getLoss(await open('shanghai')))).toBeLessThan(0.985);
});
