import { dailySeries, formatRow, readSeries } from '@gold/series';
import { describe, expect, test } from 'vitest';
import { backtest, CAUSAL, cutStudy, forecast, PAPER } from '../src/index.ts';
import { createMarket, createRandomWalk, editInput, getWidth, listWeekdays, SMALL_SETTINGS } from './markets.ts';

const DATES = listWeekdays(130);
const fix = { series: createRandomWalk(DATES), knownAt: '15:30 Europe/London' };
const other = createRandomWalk(DATES, 2);

/** The date of the input's row that the forecast after `date` uses, or why it uses none. */
function used(study, input, date) {
  const table = CAUSAL.align({ name: '', target: fix, ...study, inputs: { input } });
  const row = table.dates.indexOf(date);
  const [{ rows, masks }] = table.inputs;
  return masks[row] ?? formatRow(input.series, rows[row]);
}

const hourly = (first, count, step = 1) =>
  readSeries(
    `time,close\n${Array.from({ length: count }, (_, i) => `${new Date(Date.parse(first) + i * step * 36e5).toISOString()},${1000 + Math.sin(i * i)}`).join('\n')}`,
  );

describe('an observation is used from the moment it became known', () => {
  const evening = { issuedAt: '17:30 America/New_York' };

  test('at knownAt, after delayDays', () => {
    expect(used(evening, { series: other, knownAt: '17:30 America/New_York' }, '2016-02-10')).toBe('2016-02-10');
    expect(used(evening, { series: other, knownAt: '17:31 America/New_York' }, '2016-02-10')).toBe('2016-02-09');
    expect(used(evening, { series: other, knownAt: '09:00 UTC', delayDays: 2 }, '2016-02-10')).toBe('2016-02-08');
  });

  test('without knownAt, once its date has ended everywhere', () => {
    expect(used({ issuedAt: '11:59 UTC' }, { series: other }, '2016-02-10')).toBe('2016-02-09');
    expect(used({ issuedAt: '12:00 UTC' }, { series: other }, '2016-02-10')).toBe('2016-02-10');
  });

  test('after 14 days if weekly and 75 if monthly', () => {
    const weekly = createRandomWalk(DATES.filter((_, i) => i % 5 === 0));
    const monthly = createRandomWalk([
      '2015-10-01',
      '2015-11-01',
      '2015-12-01',
      '2016-01-01',
      '2016-02-01',
      '2016-03-01',
    ]);
    expect(['2016-02-15', '2016-02-16'].map((date) => used(evening, { series: weekly }, date))).toEqual([
      '2016-01-25',
      '2016-02-01',
    ]);
    expect(['2016-03-16', '2016-03-17'].map((date) => used(evening, { series: monthly }, date))).toEqual([
      '2015-12-01',
      '2016-01-01',
    ]);
  });

  test('in the weeks when only America has changed its clocks', () => {
    // 11:00 in New York is 16:00 in London, but 15:00 from 13 to 26 March.
    const input = { series: other, knownAt: '11:00 America/New_York' };
    const days = ['2016-03-11', '2016-03-14', '2016-03-24', '2016-03-29'];
    expect(days.map((date) => used({}, input, date))).toEqual(['2016-03-10', '2016-03-14', '2016-03-24', '2016-03-28']);
  });

  test('not at the midnight stamp of a daily bar', async () => {
    const series = await readSeries(`Date,Close\n${DATES.map((date) => `${date} 00:00:00-05:00,1`).join('\n')}`);
    expect(used({}, { series }, '2016-02-10')).toBe('2016-02-09');
    expect(used({}, { series, knownAt: '17:00 America/New_York' }, '2016-02-10')).toBe('2016-02-09');
  });

  test('at the end of an hourly bar', async () => {
    expect(used({}, { series: await hourly('2016-02-09T00:00Z', 72) }, '2016-02-10')).toBe('2016-02-10T14:00:00Z');
  });
});

describe('a forecast is issued', () => {
  const issue = (study) => {
    const table = CAUSAL.align({ name: '', target: fix, ...study });
    return [table.issued[4], new Date(table.issuedAt[4]).toISOString()];
  };

  test('at once, or at the first issuedAt after the price', () => {
    expect(issue({})).toEqual(['2016-01-08', '2016-01-08T15:30:00.000Z']);
    expect(issue({ issuedAt: '20:00 America/New_York' })).toEqual(['2016-01-08', '2016-01-09T01:00:00.000Z']);
    expect(issue({ issuedAt: '08:00 Europe/London' })).toEqual(['2016-01-09', '2016-01-09T08:00:00.000Z']);
  });

  test('before the next price, or the study is refused', async () => {
    const refusal = 'which is not before the next price';
    expect(() => issue({ target: { ...fix, delayDays: 2 } })).toThrow(refusal);
    const series = await hourly('2016-01-04T00:00Z', 48);
    expect(() => issue({ target: { series }, issuedAt: '17:30 UTC' })).toThrow(refusal);
  });

  test('from earlier dates only, if the target has no knownAt', () => {
    const study = { target: { series: fix.series } };
    expect(used(study, { series: other, knownAt: '00:01 Asia/Tokyo' }, '2016-02-10')).toBe('2016-02-09');
  });

  test("for the target's h-th next row, with no rows for holidays", async () => {
    const dates = DATES.filter((date) => date !== '2016-06-20' && date !== '2016-06-21');
    const options = { models: ['naive'], horizons: [1, 3], from: '2016-06-20', to: '2016-06-23' };
    const { forecasts } = await backtest({ name: '', target: { series: createRandomWalk(dates) } }, options);
    expect(forecasts.map(({ horizon, issued, date }) => [horizon, issued, date])).toEqual([
      [1, '2016-06-17', '2016-06-22'],
      [1, '2016-06-22', '2016-06-23'],
      [3, '2016-06-15', '2016-06-22'],
      [3, '2016-06-16', '2016-06-23'],
    ]);
  });

  test('as a monthly bar ends, though it is dated at its start', () => {
    const target = { series: createRandomWalk(['2015-11-01', '2015-12-01', '2016-01-01', '2016-02-01', '2016-03-01']) };
    expect(issue({ target })[0]).toBe('2016-03-31');
    expect(used({ target }, { series: other }, '2016-03-01')).toBe('2016-02-29');
  });

  test("at knownAt, even if the target's stamps come later in the day", async () => {
    const series = await readSeries(`Date,Close\n${DATES.map((date) => `${date}T23:59:59Z,1`).join('\n')}`);
    expect(issue({ target: { ...fix, series } })).toEqual(issue({}));
  });

  test('as an hourly bar ends', async () => {
    const result = await forecast(
      { name: '', target: { series: await hourly('2016-01-04T00:00Z', 120) } },
      { models: ['linear'], ...SMALL_SETTINGS },
    );
    expect([result.lastDate, result.issued]).toEqual(['2016-01-08T23:00:00Z', '2016-01-09T00:00:00Z']);
  });

  test('as late as can be, with a note that names the setting, if the time or its zone is not given', async () => {
    const bars = await hourly('2016-01-04T00:00Z', 120);
    const series = { ...bars, offsets: bars.offsets.map(() => Number.NaN) };
    const run = (target, inputs) => forecast({ name: '', target, inputs }, { models: ['naive'] });
    const noted = async (target, inputs) => (await run(target, inputs)).notes.filter((note) => /not given/.test(note));
    expect((await run({ series })).issued).toBe('2016-01-09T12:00:00Z');
    expect(await noted({ series })).toEqual([expect.stringContaining('(timeZone)')]);
    expect(await noted({ series, timeZone: 'Asia/Dubai' })).toEqual([]);
    expect(await noted({ series: fix.series })).toEqual([]);
    expect(await noted({ series: fix.series }, { other: { series: other } })).toEqual([
      expect.stringContaining('(knownAt)'),
    ]);
  });
});

describe('nothing behind a forecast depends on what came later', async () => {
  const study = { ...createMarket(), horizons: [1, 5] };
  const whole = await backtest(study, { from: '2017-11-01' });
  const table = CAUSAL.align(study);

  test.each(['2017-12-29', '2018-01-01', '2018-06-13'])(
    'a forecast from files cut on %s is that row of the backtest',
    async (date) => {
      const cut = cutStudy(study, table.issuedAt[table.dates.indexOf(date)]);
      const result = await forecast(cut, { models: ['qrlstm', 'naive', 'garch', 'carry', 'linear'] });
      const rows = whole.forecasts.filter(({ lastDate }) => lastDate === date);
      expect(rows).toHaveLength(10);
      expect(result.forecasts.map(({ quantiles }) => Object.values(quantiles))).toEqual(
        rows.map(({ quantiles }) => quantiles),
      );
    },
  );

  test('refits and calibration do not move with the test period', async () => {
    const [from, to] = ['2018-05-17', '2018-08-02'];
    const { forecasts } = await backtest(study, { from, to });
    expect(forecasts).toEqual(whole.forecasts.filter(({ date }) => date >= from && date <= to));
  });

  test('changing the last price changes no forecast', async () => {
    const { series } = study.target;
    const target = {
      ...study.target,
      series: { ...series, values: series.values.with(-1, 0.9 * series.values.at(-1)) },
    };
    const { forecasts } = await backtest({ ...study, target }, { from: '2017-11-01' });
    expect(forecasts.map(({ quantiles }) => quantiles)).toEqual(whole.forecasts.map(({ quantiles }) => quantiles));
  });

  test('a factor that later turns negative changes no earlier forecast', async () => {
    const negative = editInput(study, 'dollar', (date, value) => (date > '2018-06-13' ? -value : value));
    const { forecasts } = await backtest(negative, { from: '2018-01-10', to: '2018-06-14' });
    expect(forecasts).toEqual(whole.forecasts.filter(({ date }) => date >= '2018-01-10' && date <= '2018-06-14'));
  });
});

describe('an input that cannot be used is masked and reported', () => {
  const period = { from: '2018-02-01', to: '2018-11-01' };

  test('before it starts and after it goes stale, dropping no row', async () => {
    const short = editInput(createMarket(), 'dollar', (date, value) =>
      date >= '2018-03-01' && date < '2018-09-01' ? value : undefined,
    );
    const [full, masked] = [await backtest(createMarket(), period), await backtest(short, period)];
    expect(masked.forecasts.map(({ date }) => date)).toEqual(full.forecasts.map(({ date }) => date));
    expect(masked.notes.join('\n')).toMatch(
      /dollar is masked in \d+ of \d+ forecasts: it is not yet started.\ndollar is masked in .* stale/,
    );
    expect(masked.scores[0].pinball / full.scores[0].pinball).toBeCloseTo(1, 1);
  });

  test('until it has the three rows that show its period', () => {
    const series = createRandomWalk(['2016-02-08', '2016-02-09', '2016-02-10']);
    const days = ['2016-02-09', '2016-02-10'].map((date) => used({}, { series, knownAt: '09:00 UTC' }, date));
    expect(days).toEqual(['not yet started', '2016-02-10']);
  });

  test('when it has no rows', async () => {
    const result = await forecast(editInput(createMarket(), 'spot', () => undefined));
    expect(result.inputs).toMatchObject({ spot: null, dollar: '2018-11-16', inflation: '2018-10-01' });
  });

  test('a duty never goes stale, and is known as it is announced', () => {
    const series = dailySeries(['2010-01-01', '2016-06-01'], [10, 6]);
    const duty = { series, role: 'duty', knownAt: '12:00 UTC' };
    expect(['2016-05-31', '2016-06-01'].map((date) => used({}, duty, date))).toEqual(['2010-01-01', '2016-06-01']);
  });

  test.each([
    ['published a day late', { knownAt: '17:00 America/New_York', delayDays: 1 }],
    ['closing before the target', { knownAt: '15:00 Europe/London' }],
    ['with no time of day', {}],
  ])('a lead %s', (_name, timing) => {
    const lead = { series: other, role: 'lead', ...timing };
    expect(used({ issuedAt: '17:30 America/New_York' }, lead, '2016-02-10')).toBe('no newer than the target');
  });

  test("when the lead's file is a day late, the interval widens and stays true", async () => {
    const late = (date) => new Date(date).getUTCDate() % 2 === 0 && date > period.from;
    const study = editInput(createMarket(), 'spot', (date, value) => (late(date) ? undefined : value));
    const [fresh, masked] = [await backtest(createMarket(), period), await backtest(study, period)];
    for (const model of ['qrlstm', 'carry', 'linear']) {
      const [led, alone] = [fresh, masked].map(({ forecasts }) =>
        forecasts.filter((row) => row.model === model && late(row.lastDate)),
      );
      const total = (rows) => rows.reduce((sum, row) => sum + getWidth(row), 0);
      expect(total(alone) / total(led)).toBeGreaterThan(1.15);
      const inside = alone.filter(({ actual, quantiles }) => actual > quantiles[0] && actual < quantiles[4]);
      expect(inside.length / alone.length).toBeGreaterThan(0.84);
    }
    const unled = masked.forecasts.filter((row) => row.model === 'carry' && late(row.lastDate));
    expect(unled.map(({ quantiles, last }) => quantiles[2] / last)).toEqual(unled.map(() => expect.closeTo(1, 2.5)));
  });
});

describe('the paper protocol', () => {
  const walk = { name: '', target: { series: createRandomWalk(listWeekdays(800)) }, ...SMALL_SETTINGS };

  test('fills calendar days from both sides, and splits once', async () => {
    const table = PAPER.align(walk);
    expect(table.dates.slice(4, 8)).toEqual(['2016-01-08', '2016-01-09', '2016-01-10', '2016-01-11']);
    expect([...table.filled.slice(4, 8)]).toEqual([0, 1, 1, 0]);
    const { stages } = await backtest(walk, { models: ['naive'], protocol: 'paper', from: '2017-01-01' });
    expect(stages).toMatchObject([{ fitCount: 1 }]);
  });

  test('seems to foretell a random walk, says that it looks ahead, and is scored on real prices', async () => {
    const options = { models: ['linear', 'naive'], from: '2018-03-01' };
    const [causal, paper] = [await backtest(walk, options), await backtest(walk, { ...options, protocol: 'paper' })];
    expect(paper.scores[0].mae / causal.scores[1].mae).toBeLessThan(0.85);
    expect(paper).toMatchObject({ lookAhead: true, warnings: [expect.stringContaining('LOOK-AHEAD')] });
    expect(causal).toMatchObject({ lookAhead: false, warnings: [] });
    const outcomes = ({ forecasts }) => forecasts.map(({ date, actual }) => [date, actual]);
    expect(outcomes(paper)).toEqual(outcomes(causal));
  });

  test('only backtests', async () => {
    await expect(forecast(walk, { protocol: 'paper' })).rejects.toThrow('can only backtest');
  });
});
