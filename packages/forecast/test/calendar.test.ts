import { createRandom, mean } from '@gold/internal';
import { createSeries, DAY, dailySeries, filterSeries, formatDate, getCalendar, parseDate } from '@gold/series';
import { describe, expect, test } from 'vitest';
import { audit, backtest, CAUSAL, forecast, studyAsOf, updateLog } from '../src/index.ts';
import { accumulate, createRandomWalk, listWeekdays } from './markets.ts';

const HOUR = DAY / 24;
const options = { models: ['linear'], details: false };
const getWidth = ({ forecasts: [{ quantiles }] }) => Math.log(quantiles[0.95] / quantiles[0.05]);
const getCoverage = ({ scores }, name) =>
  scores[0].intervals[0].conditions.find((condition) => condition.name === name);

function createPrices(dates, getReturn, seed = 1) {
  const random = createRandom(seed);
  const levels = accumulate(dates.map((date, day) => getReturn(random.normal(), day, date)));
  return dailySeries(
    dates,
    levels.map((level) => 1000 * Math.exp(level)),
  );
}

/** A world price that trades every weekday, and a market that follows it but closes on Shanghai's holidays. */
function createShanghaiStudy() {
  const dates = listWeekdays(2400);
  const random = createRandom(2);
  const levels = accumulate(dates.flatMap(() => [0.006 * random.normal(), 0.008 * random.normal()]));
  const [close, world] = [0, 1].map((part) =>
    dailySeries(
      dates,
      dates.map((_, day) => 1000 * Math.exp(levels[2 * day + part])),
    ),
  );
  const calendar = getCalendar('shanghai');
  return {
    name: 'closures',
    target: {
      series: filterSeries(close, (row) => calendar.isSession(close.stamps[row])),
      knownAt: '15:30 Asia/Shanghai',
    },
    issuedAt: '17:30 America/New_York',
    inputs: { world: { series: world, knownAt: '17:00 America/New_York', role: 'lead' } },
  };
}
const shanghai = createShanghaiStudy();
const forecastAsOf = (moment, study = shanghai, changes = {}) =>
  forecast(studyAsOf(study, moment).study, { models: ['linear'], ...changes });

describe('before a closure', () => {
  test('the forecast is dated after it, names it, and is wider', async () => {
    const [usual, before] = [await forecastAsOf('2024-09-26'), await forecastAsOf('2024-09-30')];
    expect([usual.forecasts[0].date, before.forecasts[0].date]).toEqual(['2024-09-27', '2024-10-08']);
    expect(before.upcoming).toMatchObject({
      calendar: 'shanghai',
      closures: ['2024-10-01', '2024-10-02', '2024-10-03', '2024-10-04', '2024-10-07'],
      events: [{ name: 'payrolls', instant: '2024-10-04T12:30:00.000Z', session: '2024-10-08' }],
    });
    // The variance grows from 0.36 of a day to 5.36 days.
    expect(getWidth(before) / getWidth(usual)).toBeGreaterThan(2.8);
  });

  test('the interval holds as on other days', async () => {
    const { forecasts, coverage } = getCoverage(
      await backtest(shanghai, { ...options, from: '2018-01-01' }),
      'after a closure',
    );
    expect(forecasts).toBeGreaterThan(40);
    expect(coverage).toBeGreaterThan(0.8);
  });

  test("a study's own closures count, and an announced one only from then on", async () => {
    const calendar = { base: 'shanghai', closures: [{ date: '2024-09-27', announced: '2024-09-24' }] };
    const getDate = async (moment, horizon) =>
      (await forecastAsOf(moment, { ...shanghai, calendar }, { horizons: [horizon] })).forecasts[0].date;
    expect([await getDate('2024-09-23', 4), await getDate('2024-09-26', 1)]).toEqual(['2024-09-27', '2024-09-30']);
  });

  test("the audit fails sessions that come from the file's later rows", async () => {
    const align = (study) => {
      const table = CAUSAL.align(study);
      const listNext = (row, count) =>
        row + count < table.stamps.length
          ? [...table.stamps.slice(row + 1, row + 1 + count)]
          : table.sessions.listNext(row, count);
      return { ...table, sessions: { ...table.sessions, listNext } };
    };
    const series = createRandomWalk(listWeekdays(700).filter((date) => date < '2018-03-06' || date > '2018-03-08'));
    const study = { name: '', target: { series } };
    const period = { ...options, from: '2018-02-20', to: '2018-03-20', horizons: [1] };
    expect((await audit(study, period)).passed).toBe(true);
    const { checks } = await audit(study, { ...period, protocol: { ...CAUSAL, align } });
    expect(checks.at(-1)).toMatchObject({ place: 'before a closure', change: { issued: '2018-03-05' } });
  });
});

describe('while the market is shut', () => {
  test('the forecast follows the lead up to the latest issue time, and narrows', async () => {
    const [first, late] = [await forecastAsOf('2024-09-30'), await forecastAsOf('2024-10-07T23:00Z')];
    expect(late).toMatchObject({
      issued: '2024-10-07',
      lastDate: '2024-09-30',
      inputs: { world: '2024-10-07' },
      forecasts: [{ date: '2024-10-08' }],
    });
    const { stamps, values } = shanghai.inputs.world.series;
    expect(late.forecasts[0].quantiles[0.5] / values[stamps.indexOf(parseDate('2024-10-07'))]).toBeCloseTo(1, 2);
    expect(getWidth(late) / getWidth(first)).toBeLessThan(0.45);
    expect(await forecastAsOf('2024-10-07')).toEqual(late);
    expect((await forecastAsOf('2024-10-07T21:15Z')).inputs.world).toBe('2024-10-04');
  });

  test('sessions that pass without a price count as a closure, and such a forecast is not logged', async () => {
    const { target } = studyAsOf(shanghai, '2024-09-23').study;
    const study = studyAsOf({ ...shanghai, target }, '2024-09-25T23:00Z').study;
    const result = await forecast(study, { models: ['linear'] });
    expect(result).toMatchObject({
      issued: '2024-09-25',
      inputs: { world: '2024-09-25' },
      forecasts: [{ date: '2024-09-26' }],
    });
    expect(result.diagnostics).toContainEqual(expect.objectContaining({ code: 'missed-sessions', count: 2 }));
    expect((await updateLog('', result, study)).text.trim().split('\n')).toHaveLength(1);
  });

  test('a file that is weeks out of date is forecast as of its last price', async () => {
    const { target } = studyAsOf(shanghai, '2024-09-24').study;
    expect(await forecast({ ...shanghai, target }, { models: ['linear'] })).toMatchObject({
      issued: '2024-09-24',
      inputs: { world: '2024-09-24' },
    });
  });
});

test("a study's own event gets its weight from past rows", async () => {
  const dates = listWeekdays(1500);
  const isEvent = (day) => day % 13 === 5;
  const events = listWeekdays(1520)
    .filter((_, day) => isEvent(day))
    .map((date) => ({ name: 'auction', date, time: '10:00 UTC' }));
  const series = createPrices(dates, (z, day) => (isEvent(day) ? 0.025 : 0.01) * z);
  const study = { name: '', target: { series, knownAt: '16:00 UTC' } };
  const [unaware, aware] = await Promise.all(
    [study, { ...study, events }].map((each) => backtest(each, { ...options, from: '2018-01-01' })),
  );
  // Without its own weight, the interval would hold about 55% of these prices.
  expect(getCoverage(aware, 'auction').coverage).toBeGreaterThan(0.78);
  expect(aware.scores[0].pinball / unaware.scores[0].pinball).toBeLessThan(0.985);
});

test('a forecast says when its calendar or its events have run out', async () => {
  const dates = Array.from({ length: 420 }, (_, day) => parseDate('2040-01-02') + day * DAY).filter(
    (stamp) => new Date(stamp).getUTCDay() % 6 !== 0,
  );
  const study = { name: '', target: { series: createRandomWalk(dates.map(formatDate)) }, calendar: 'shanghai' };
  const codes = (await forecast(study)).diagnostics.map(({ code }) => code);
  expect(codes).toEqual(expect.arrayContaining(['calendar-ended', 'events-ended']));
});

test.each([
  ['a gap of four months', (day) => day < 400 || day > 480],
  ['monthly rows at first', (day) => day % 21 === 0 || day > 440],
  ['weekly rows at first', (day) => day % 5 === 4 || day > 440],
])('with %s, the range stays near that of the complete file', async (_name, isKept) => {
  const errors = [];
  for (const seed of [1, 2, 3, 4, 5]) {
    const series = createRandomWalk(listWeekdays(2500), seed);
    const study = (predicate) => ({ name: '', target: { series: filterSeries(series, predicate) } });
    const [complete, sparse] = [await forecast(study(() => true)), await forecast(study((row) => isKept(row - 2015)))];
    errors.push(Math.abs(Math.log(getWidth(sparse) / getWidth(complete))));
  }
  expect(mean(errors)).toBeLessThan(Math.log(1.25));
});

function createBars(stamps, levels) {
  return createSeries(
    'close',
    stamps.map((stamp, line) => ({ stamp, offset: 0, value: 1000 * Math.exp(levels[line]), line })),
    true,
  );
}

test('the opening bar gets the variance of the night', async () => {
  const random = createRandom(6);
  const stamps = listWeekdays(150).flatMap((date) =>
    Array.from({ length: 14 }, (_, bar) => parseDate(date) + (9 + bar / 2) * HOUR),
  );
  const series = createBars(
    stamps,
    accumulate(stamps.map((_, bar) => (bar % 14 === 0 ? 0.006 : 0.001) * random.normal())),
  );
  const result = await backtest({ name: '', target: { series } }, options);
  expect(getCoverage(result, 'after a closure')).toMatchObject({ forecasts: 45, coverage: expect.closeTo(0.9, 0.7) });
  expect(result.scores[0].intervals[0].coverage).toBeCloseTo(0.9, 1.3);
});

test("an hourly lead is measured from the target's close, which removes a drifting premium", async () => {
  const dates = listWeekdays(700);
  const random = createRandom(7);
  const stamps = dates.flatMap((date) => Array.from({ length: 24 }, (_, hour) => parseDate(date) + hour * HOUR));
  const levels = accumulate(stamps.map(() => 0.002 * random.normal()));
  const premiums = accumulate(dates.map(() => 0.003 * random.normal()));
  const pickHour = (hour, getPremium) =>
    dailySeries(
      dates,
      dates.map((_, day) => 1000 * Math.exp(levels[24 * day + hour - 1] + getPremium(day))),
    );
  const study = {
    name: '',
    target: { series: pickHour(7, (day) => premiums[day]), knownAt: '07:00 UTC' },
    issuedAt: '22:00 UTC',
  };
  const getLoss = async (lead) =>
    (await backtest({ ...study, inputs: { lead: { ...lead, role: 'lead' } } }, options)).scores[0].pinball;
  const ratio =
    (await getLoss({ series: createBars(stamps, levels) })) /
    (await getLoss({ series: pickHour(22, () => 0), knownAt: '22:00 UTC' }));
  expect(ratio).toBeLessThan(0.96);
});

describe('in the year after a change of regime, 20 steps ahead', () => {
  const dates = listWeekdays(1800);
  async function scoreRegimes(getReturn) {
    const scores = [];
    for (const seed of [1, 2, 3, 4]) {
      const study = { name: '', target: { series: createPrices(dates, getReturn, seed) } };
      const period = { from: dates[1520], to: dates[1770], horizons: [20], models: ['linear', 'naive'] };
      scores.push((await backtest(study, { ...options, ...period })).scores[0]);
    }
    const average = (getValue) => scores.reduce((sum, score) => sum + getValue(score), 0) / scores.length;
    return {
      coverage: average(({ intervals }) => intervals[0].coverage),
      versusNaive: average(({ versusNaive }) => versusNaive),
    };
  }

  test('the interval follows a volatility that triples', async () => {
    expect((await scoreRegimes((z, day) => (day < 1500 ? 0.006 : 0.018) * z)).coverage).toBeGreaterThan(0.8);
  });

  test('a drift that reverses is given up', async () => {
    expect((await scoreRegimes((z, day) => (day < 1500 ? 0.003 : -0.003) + 0.01 * z)).versusNaive).toBeLessThan(1.1);
  });
});

test('a lead that starts later changes no bit of an earlier forecast', async () => {
  const { world } = shanghai.inputs;
  const series = filterSeries(world.series, (row) => world.series.stamps[row] >= parseDate('2022-01-01'));
  const study = { ...shanghai, inputs: { world: { ...world, series } } };
  const period = { ...options, from: '2021-01-05', to: '2021-12-20' };
  const [complete, truncated] = [study, studyAsOf(study, '2021-12-24').study];
  expect((await backtest(truncated, period)).forecasts).toEqual((await backtest(complete, period)).forecasts);
});
