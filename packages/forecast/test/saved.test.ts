import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom } from '@gold/internal';
import { dailySeries, sliceSeries } from '@gold/series';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { forecast, MODEL_NAMES, studyAsOf, targetAge, train, updateLog } from '../src/index.ts';
import { readModelFile, readStudyFile, serializeModel } from '../src/node.ts';
import { createMarket, listWeekdays, SMALL_SETTINGS } from './markets.ts';

const directory = mkdtempSync(join(tmpdir(), 'gold-'));
afterAll(() => rmSync(directory, { recursive: true }));
const study = { ...createMarket(), horizons: [1, 5] };
const cutAt = (date, source = study) => studyAsOf(source, date).study;
const roundTripJson = (value) => JSON.parse(JSON.stringify(value));
const model = roundTripJson(await train(cutAt('2018-02-01')));

test.each(['2018-01-10', '2018-02-01', '2018-02-02', '2018-09-14'])(
  'on %s a saved model gives the forecast of a fresh fit, to the bit',
  async (date) => {
    const [saved, fresh] = [await forecast(cutAt(date), { model }), await forecast(cutAt(date))];
    expect(saved.forecasts).toEqual(fresh.forecasts);
    expect(saved.notes.join()).not.toContain('is old');
  },
);

test('so does one whose network has learned what a line cannot', async () => {
  const dates = listWeekdays(1200);
  const random = createRandom(5);
  const shocks = dates.map(random.normal);
  let [price, level] = [1000, 0];
  const prices = dates.map((_, t) => {
    price *= Math.exp(0.01 * (Math.abs(shocks[t - 2] ?? 0) - 0.8) + 0.003 * random.normal());
    return price;
  });
  const factor = shocks.map((shock) => {
    level += shock;
    return level;
  });
  const knownAt = '12:00 UTC';
  const nonLinear = {
    name: '',
    ...SMALL_SETTINGS,
    target: { series: dailySeries(dates, prices), knownAt },
    inputs: { x: { series: dailySeries(dates, factor), knownAt } },
  };
  const learned = roundTripJson(await train(cutAt('2020-03-02', nonLinear)));
  expect(learned.fits[0].stages.find(({ name }) => name === 'network').used).toBe(true);
  expect((await forecast(nonLinear, { model: learned })).forecasts).toEqual((await forecast(nonLinear)).forecasts);
});

test('so does every built-in model, and one that uses all its stages', async () => {
  const options = {
    models: MODEL_NAMES.filter((name) => !['arimax', 'series-network'].includes(name)),
    stages: 'all',
    horizons: [2],
  };
  const saved = await forecast(study, { model: roundTripJson(await train(cutAt('2018-02-01'), options)) });
  const fresh = await forecast(study, options);
  expect(saved.forecasts).toEqual(fresh.forecasts);
  expect(saved.stages).toEqual(fresh.stages);
  const arimax = { models: ['arimax'] };
  expect((await forecast(study, { model: await train(study, arimax) })).forecasts).toEqual(
    (await forecast(study, arimax)).forecasts,
  );
});

test('a forecaster, which is code, cannot be saved', async () => {
  await expect(train(study, { models: [{ name: 'mine', fit() {} }] })).rejects.toThrow('mine cannot be saved');
});

test('a model past its refit still forecasts, and says that it is old', async () => {
  const { forecasts, notes } = await forecast(study, { model: await train(cutAt('2017-11-01')), horizons: [5] });
  expect(forecasts.map(({ horizon }) => horizon)).toEqual([5]);
  expect(notes.join()).toContain('a refit was due on 2018-01-01');
});

test('a file that has lost its early years still serves', async () => {
  const target = { ...study.target, series: sliceSeries(study.target.series, 520) };
  const [short, whole] = [await forecast({ ...study, target }, { model }), await forecast(study, { model })];
  expect(short.forecasts[0].quantiles[0.5] / whole.forecasts[0].quantiles[0.5]).toBeCloseTo(1, 2);
});

test('a model refuses its own past, other data and other settings', async () => {
  const grams = {
    ...study.target,
    series: { ...study.target.series, values: study.target.series.values.map((price) => price / 31) },
  };
  await expect(forecast(cutAt('2017-12-20'), { model })).rejects.toThrow('without looking ahead');
  await expect(forecast({ ...study, target: grams }, { model })).rejects.toThrow('trained on another series');
  await expect(forecast(cutAt('2018-01-15', { ...study, target: grams }), { model })).rejects.toThrow('another series');
  await expect(forecast({ ...study, inputs: {} }, { model })).rejects.toThrow('trained on the features');
  await expect(forecast(study, { model, horizons: [2] })).rejects.toThrow('trained for 1, 5, not for 2');
  await expect(forecast(study, { model, quantiles: [0.5] })).rejects.toThrow('quantiles: a saved model has its own');
});

test('a mutated or truncated model file opens whole, or gets a clear error', async () => {
  const path = join(directory, 'model.json');
  const text = serializeModel(path, { study: { target: { file: join(directory, 'a.csv') } }, model });
  const open = (content) => {
    writeFileSync(path, content);
    return readModelFile(path);
  };
  expect(await open(JSON.stringify(JSON.parse(text), null, 2))).toMatchObject({
    study: { target: { file: join(directory, 'a.csv') } },
  });
  await expect(open(text.replace('"formatVersion":2', '"formatVersion":3'))).rejects.toThrow('upgrade gold');
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.nat(300), fc.nat(text.length - 1)),
      fc.option(fc.string({ maxLength: 2 })),
      async (at, insert) => {
        const result = await open(text.slice(0, at) + (insert === null ? '' : insert + text.slice(at + 1))).catch(
          (error) => error,
        );
        expect(result.code ?? JSON.stringify(result.model)).toBe(
          result instanceof Error ? 'GOLD_BAD_INPUT' : JSON.stringify(model),
        );
      },
    ),
    { numRuns: 100 },
  );
});

test('as of a time, only what was known then is used', async () => {
  const at = async (moment) => forecast(studyAsOf(study, moment).study, { models: ['naive'] });
  expect(await at('2018-02-01T15:29Z')).toMatchObject({ lastDate: '2018-01-31', inputs: { spot: '2018-01-31' } });
  expect(await at('2018-02-01T16:30+01:00')).toMatchObject({ lastDate: '2018-02-01', inputs: { spot: null } });
  expect(await at('2018-02-04')).toMatchObject({ lastDate: '2018-02-02', inputs: { spot: '2018-02-02' } });
  expect(() => studyAsOf(study, '2018-02-01T15:29')).toThrow('a time with its offset');
});

test('a target is noted after a long weekend, and stale after any holiday', () => {
  const ages = ['2018-11-20', '2018-11-26', '2018-12-01'].map((date) => targetAge(study, Date.parse(date))?.stale);
  expect(ages).toEqual([undefined, false, true]);
});

test('the log keeps one row for each forecast, and scores it once its price arrives', async () => {
  let [text, scores] = ['', []];
  for (const date of ['2018-02-01', '2018-02-01', '2018-02-02', '2018-02-01', '2018-02-06']) {
    ({ text, scores } = await updateLog(
      text,
      await forecast(cutAt(date), { models: ['naive'], quantiles: [0.5] }),
      cutAt(date),
    ));
  }
  const rows = text
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));
  expect(rows.map(([, horizon, issued, , , date]) => `${horizon} ${issued} ${date}`.trim())).toEqual([
    '1 2018-02-01 2018-02-02',
    '5 2018-02-01',
    '1 2018-02-02 2018-02-06',
    '5 2018-02-02',
    '1 2018-02-06',
    '5 2018-02-06',
  ]);
  const [, , , , last, , actual, loss] = rows[0].map(Number);
  expect(loss).toBeCloseTo(50 * Math.abs(Math.log(actual / last)), 10);
  expect(scores).toMatchObject([{ model: 'naive', horizon: 1, scored: 2 }]);

  const other = await forecast(study, { models: ['naive'] });
  await expect(updateLog(text, other, study)).rejects.toThrow('not a log of these quantiles');
});

test("a study's dates may be spelled in any way that leaves no doubt", async () => {
  async function from(date) {
    writeFileSync(
      join(directory, 'dated.json'),
      JSON.stringify({ formatVersion: 1, target: { file: 'a.csv' }, from: date }),
    );
    return (await readStudyFile(join(directory, 'dated.json'))).from;
  }
  for (const date of [
    '15/01/2020',
    '1/15/2020',
    '15.01.2020',
    '2020/01/15',
    '20200115',
    '15 Jan 2020',
    'Jan 15, 2020',
  ]) {
    expect(await from(date)).toBe('2020-01-15');
  }
  for (const date of ['01/02/2020', '20/01/15', 'Jan 2020', '2020-01', '2020-02-30'])
    await expect(from(date)).rejects.toThrow('YYYY-MM-DD');
});

test('a study file means the same in any letter case and encoding', async () => {
  const text = JSON.stringify({
    formatVersion: 1,
    target: { file: '1.csv', knownAt: '15:30 Europe/London' },
    inputs: { '1': { file: '2.csv', role: 'exchangeRate' } },
    trainWindow: 'expanding',
  });
  const open = (content) => {
    writeFileSync(join(directory, 'study.json'), content);
    return readStudyFile(join(directory, 'study.json'));
  };
  const upperCase = text.replace(/"[a-zA-Z]+"/g, (word) => word.toUpperCase());
  expect(await open(Buffer.from(`\ufeff${upperCase}`, 'utf16le'))).toEqual(await open(text));
});
