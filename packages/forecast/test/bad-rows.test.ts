import { createSeries, DAY, filterSeries, formatDate, formatRow, readNews, sliceSeries } from '@gold/series';
import { describe, expect, test } from 'vitest';
import { audit, backtest, forecast, train } from '../src/index.ts';
import { addBars, createLocalMarket, editRows, editSource, getSource, LINEAR, scaleRow, toRows } from './bad-rows.ts';
import { createRandomWalk, listWeekdays, SMALL_SETTINGS } from './markets.ts';

const market = createLocalMarket(1);
const single = { name: '', target: { series: createRandomWalk(listWeekdays(400)) } };
const LAST_DATE = '2017-07-14';

/** The study with one source multiplied by `factor` from `date` on. */
const scaleFrom = (study, name, date, factor) =>
  editRows(study, name, (row) => (formatDate(row.stamp) >= date ? scaleRow(row, factor) : {}));
const editDate = (study, name, date, edit) =>
  editRows(study, name, (row) => (formatDate(row.stamp) === date ? edit(row) : {}));
const fillTail = (study, name, count) =>
  editRows(study, name, (_, i, rows) => (i >= rows.length - count ? scaleRow(rows.at(-count - 1), 1) : {}));
const getLine = (study, name, date) =>
  toRows(getSource(study, name).series).find((row) => formatDate(row.stamp) === date).line;

async function forecastNext(study, options = LINEAR) {
  const result = await forecast(study, options);
  const { quantiles } = result.forecasts[0];
  return { ...result, median: quantiles[0.5], width: quantiles[0.95] - quantiles[0.05], text: result.notes.join('\n') };
}
const clean = await forecastNext(market);

describe('a defective input is masked and named', () => {
  test.each([
    ['spot', 0.5],
    ['spot', 1.39],
    ['spot', 1 / 31.1],
    ['rate', 1.08],
    ['implied', 0.01],
    ['implied', 2],
    ['dollar', 10],
  ])('the last row of %s, times %d', async (name, factor) => {
    const { inputs, median, width, text } = await forecastNext(scaleFrom(market, name, LAST_DATE, factor));
    expect(inputs[name]).toBeNull();
    expect(text).toContain(`${name}: On line ${getLine(market, name, LAST_DATE)} (${LAST_DATE}) the value goes from`);
    expect(Math.abs(median - clean.median)).toBeLessThan(clean.width / 3);
    expect(width / clean.width).toBeLessThan(1.5);
  });

  test('a lead stays masked after a change of unit, until the study starts after it or the date is verified', async () => {
    const study = scaleFrom(market, 'spot', '2016-06-01', 0.5);
    expect((await forecastNext(study)).inputs.spot).toBeNull();
    expect((await forecastNext({ ...study, from: '2016-06-01' })).inputs.spot).toBe(LAST_DATE);
    const verified = editSource(study, 'spot', { verifiedDates: ['2016-06-01'] });
    expect((await forecastNext(verified)).inputs.spot).toBe(LAST_DATE);
  });

  test('a factor is used again after a change of unit', async () => {
    expect((await forecastNext(scaleFrom(market, 'dollar', '2017-06-01', 100))).inputs.dollar).toBe(LAST_DATE);
  });

  test('a masked duty keeps its previous value', async () => {
    const { series } = market.inputs.duty;
    const typo = { stamp: Date.parse(LAST_DATE), offset: Number.NaN, value: 150, line: 4 };
    const study = editSource(market, 'duty', { series: createSeries('duty', [...toRows(series), typo]) });
    expect(await forecastNext(study)).toMatchObject({ median: clean.median, inputs: { duty: null } });
  });

  test('a spike in the lead that was too small to mask is ignored once the next row reverses it', async () => {
    const study = editDate(market, 'spot', '2017-07-13', (row) => scaleRow(row, 1.09));
    const { median, width, text } = await forecastNext(study);
    expect(text).toMatch(/2017-07-13.*on the next row back to/);
    expect(Math.abs(median - clean.median)).toBeLessThan(clean.width / 20);
    expect(width / clean.width).toBeCloseTo(1, 1);
  });

  test('later digits that are transposed in the last row of the lead', async () => {
    const { values } = market.inputs.spot.series;
    const rebased = scaleFrom(market, 'spot', '2016', 2180 / values.at(-2));
    const study = editDate(rebased, 'spot', LAST_DATE, () => ({ value: 2810 }));
    expect((await forecastNext(study)).inputs.spot).toBeNull();
    const small = editDate(scaleFrom(market, 'spot', '2016', 2530 / values.at(-2)), 'spot', LAST_DATE, () => ({
      value: 2350,
    }));
    expect((await forecastNext(small)).inputs.spot).toBeNull();
  });

  test('one filled row of the lead', async () => {
    const { inputs, text } = await forecastNext(fillTail(market, 'spot', 1));
    expect(inputs.spot).toBeNull();
    expect(text).toContain('as if filled forward');
  });

  test('under the paper protocol too', async () => {
    const study = editDate(market, 'spot', '2017-06-01', (row) => scaleRow(row, 100));
    const options = { ...LINEAR, protocol: 'paper', details: false };
    const [expected, result] = [await backtest(market, options), await backtest(study, options)];
    expect(result.scores[0].pinball / expected.scores[0].pinball).toBeCloseTo(1, 1);
    expect(result.notes.join()).toContain('(2017-06-01)');
  });

  test('the audit passes', async () => {
    const study = editDate(scaleFrom(market, 'implied', '2017-05-02', 100), 'spot', '2017-04-03', (row) =>
      scaleRow(row, 1.09),
    );
    expect((await audit(study, LINEAR)).passed).toBe(true);
  });
});

describe('a defective target', () => {
  test.each([0.2, 0.5, 1.39, 2, 100])('stops the run when its last row is %d times off', async (factor) => {
    for (const study of [single, market])
      await expect(forecast(scaleFrom(study, 'target', LAST_DATE, factor), LINEAR)).rejects.toThrow(
        `line ${getLine(study, 'target', LAST_DATE)} (${LAST_DATE})`,
      );
  });

  test('stops a training, a saved model, and a backtest that starts after it', async () => {
    const study = { ...single, ...SMALL_SETTINGS, denoise: { enabled: false } };
    const model = await train(study);
    const corrupted = scaleFrom(study, 'target', '2016-12-01', 2);
    for (const run of [backtest, train, (each) => forecast(each, { model })])
      await expect(run(corrupted)).rejects.toThrow('line 239');
  });

  test('is left out where valid rows follow it', async () => {
    const study = editDate(single, 'target', '2017-07-03', (row) => scaleRow(row, 2));
    const series = filterSeries(single.target.series, (row) => row !== 390);
    const result = await forecastNext(study);
    expect(result.forecasts).toEqual((await forecast(editSource(single, 'target', { series }), LINEAR)).forecasts);
    expect(result.text).toContain('line 391 (2017-07-03)');
  });

  test('ends a backtest early with a warning, and changes no earlier forecast', async () => {
    const options = { ...LINEAR, from: '2017-03-01' };
    const { forecasts, warnings } = await backtest(scaleFrom(single, 'target', '2017-06-01', 2), options);
    expect(forecasts).toEqual((await backtest(single, { ...options, to: '2017-05-31' })).forecasts);
    expect(warnings).toEqual([expect.stringContaining('INCOMPLETE: the test ends on 2017-05-31')]);
    await expect(backtest(scaleFrom(single, 'target', '2017-06-01', 100), options)).rejects.toThrow('a factor of');
  });

  test('stops at a fall that the lead contradicts, and at a small spike', async () => {
    await expect(forecast(scaleFrom(market, 'target', LAST_DATE, 0.75), LINEAR)).rejects.toThrow('a change of -2');
    const spike = editDate(single, 'target', '2017-07-03', (row) => scaleRow(row, 0.88));
    await expect(forecast(spike, LINEAR)).rejects.toThrow('on the next row back to');
  });

  test('is left out if it is a spike long before the first forecast', async () => {
    const spike = editDate(single, 'target', '2016-03-01', (row) => scaleRow(row, 0.88));
    const { series } = single.target;
    const deleted = editSource(single, 'target', {
      series: filterSeries(series, (row) => formatRow(series, row) !== '2016-03-01'),
    });
    const { forecasts, text } = await forecastNext(spike);
    expect(text).toMatch(/\(2016-03-01\).*Such rows are left out/);
    expect(forecasts).toEqual((await forecastNext(deleted)).forecasts);
    const options = { ...LINEAR, from: '2017-06-01' };
    expect((await backtest(spike, options)).forecasts).toEqual((await backtest(deleted, options)).forecasts);
  });

  test('is accepted by each remedy that the message names', async () => {
    const study = scaleFrom(single, 'target', '2016-06-01', 0.5);
    await expect(forecast(study, LINEAR)).rejects.toThrow(
      /"from" to that date.*add 2016-06-01 to the target's verifiedDates/,
    );
    for (const remedied of [
      { ...study, from: '2016-06-01' },
      editSource(study, 'target', { verifiedDates: ['2016-06-01'] }),
    ])
      expect((await forecast(remedied, LINEAR)).lastDate).toBe(LAST_DATE);
  });

  test('changes no forecast of a test period that ends before it', async () => {
    const options = { ...LINEAR, from: '2017-03-01', to: '2017-05-31' };
    const result = await backtest(scaleFrom(market, 'target', '2017-06-01', 10), options);
    expect(result.forecasts).toEqual((await backtest(market, options)).forecasts);
    expect(result.details.next).toBeUndefined();
    expect(result.warnings.join()).not.toContain('INCOMPLETE');
    expect(result.notes.join()).toContain('(2017-06-01)');
  });

  test.each([
    [1.1, 'far'],
    [1.01, 'a little'],
  ])('stops at a last close of %d times the high, which is %s above it', async (factor) => {
    const study = editDate(addBars(single, 'target'), 'target', LAST_DATE, ({ high }) => ({ value: high * factor }));
    await expect(forecast(study, LINEAR)).rejects.toThrow(/line 400 .* excludes the close/);
  });

  test('has a low that is 100 times too small masked and named', async () => {
    const study = addBars(single, 'target');
    const expected = await forecastNext(study);
    const result = await forecastNext(editDate(study, 'target', '2017-07-12', ({ low }) => ({ low: low / 100 })));
    expect(result.width / expected.width).toBeCloseTo(1, 1);
    expect(result.text).toContain('line 398');
  });

  test.each([5, 19, 60])('stops at a tail of %i filled rows, and forecasts once they are deleted', async (count) => {
    const study = fillTail(single, 'target', count);
    await expect(forecast(study, LINEAR)).rejects.toThrow(`${count} rows from line ${401 - count}`);
    const series = sliceSeries(study.target.series, 0, -count);
    expect((await forecast(editSource(study, 'target', { series }), LINEAR)).lastDate).toBe(
      formatRow(series, 399 - count),
    );
  });

  test('is not scored on filled rows', async () => {
    const { forecasts, notes } = await backtest(fillTail(single, 'target', 19), LINEAR);
    expect(forecasts.filter(({ last, actual }) => last === actual)).toHaveLength(2);
    expect(notes.join()).toContain('19 rows from line 382');
  });
});

describe('a real crash is followed', () => {
  const expectUnmasked = ({ text }) => expect(text).not.toMatch(/line \d|defective/);

  test.each([0.9, 0.8, 0.7])('a fall to %d of a single price', async (factor) => {
    for (const date of [LAST_DATE, '2017-07-10']) {
      const result = await forecastNext(scaleFrom(single, 'target', date, factor));
      expectUnmasked(result);
      expect(result.median / result.last).toBeCloseTo(1, 1);
    }
  });

  test('any fall that its bar traded through', async () => {
    expectUnmasked(await forecastNext(addBars(scaleFrom(single, 'target', LAST_DATE, 0.5), 'target')));
  });

  test.each([0.85, 0.6])('a fall to %d of both markets, with a leap of implied volatility', async (factor) => {
    const fallen = ['target', 'spot'].reduce((study, name) => scaleFrom(study, name, LAST_DATE, factor), market);
    const result = await forecastNext(scaleFrom(fallen, 'implied', LAST_DATE, 2.5));
    expectUnmasked(result);
    expect(result.median / clean.median).toBeCloseTo(factor, 1);
  });

  test('a fall of the lead after the last price', async () => {
    const result = await forecastNext(scaleFrom(market, 'spot', LAST_DATE, 0.88));
    expectUnmasked(result);
    expect(result.median / clean.median).toBeLessThan(0.92);
  });

  test.each([
    ['spot', 0.6],
    ['rate', 1.4],
  ])('a move of %s to %d that the target makes a day later', async (name, factor) => {
    const study = scaleFrom(scaleFrom(market, name, '2017-07-13', factor), 'target', LAST_DATE, factor);
    const result = await forecastNext(study);
    expect(result.inputs[name]).toBe(LAST_DATE);
    expect(result.median / clean.median).toBeCloseTo(factor, 1);
  });
});

test.each([
  ['midnight', (date) => `${date} 00:00:00+08:00`],
  ['a second after midnight', (date) => `${date} 00:00:01+08:00`],
  ['local midnight in UTC', (date) => new Date(`${date}T00:00+08:00`).toISOString()],
])('news stamped at %s cannot predict a random walk, though one article has a time', async (_name, formatStamp) => {
  const { values, stamps } = single.target.series;
  const lines = Array.from(values.subarray(1), (value, i) => {
    const verb = value > values[i] ? 'rises' : 'falls';
    return `${formatStamp(formatDate(stamps[i + 1]))},Gold ${verb} at the close on day ${i}`;
  });
  const timed = `${formatDate(stamps[0] - DAY)} 14:05:00+08:00,Central bank meets`;
  const study = {
    name: '',
    target: { ...single.target, knownAt: '15:45 Asia/Shanghai' },
    issuedAt: '17:30 America/New_York',
    news: [await readNews(['published,title', timed, ...lines].join('\n'))],
  };
  const { scores } = await backtest(study, { ...LINEAR, models: ['linear', 'naive'], details: false });
  expect(scores[0].versusNaive).toBeGreaterThan(0.95);
});
