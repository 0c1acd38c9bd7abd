import { createRandom, mean, quantileSorted } from '@gold/internal';
import { normalCdf, normalQuantile } from '@gold/internal/distributions';
import { dailySeries } from '@gold/series';
import { describe, expect, test } from 'vitest';
import { audit, backtest, CAUSAL, forecast, studyAsOf, train } from '../src/index.ts';
import { createMarket, createRandomWalk, listWeekdays, SMALL_SETTINGS } from './markets.ts';

/** Ends on Friday 2018-11-16. */
const study = { name: 'walk', target: { series: createRandomWalk(listWeekdays(750)) }, ...SMALL_SETTINGS };
const models = ['linear'];
const prices = study.target.series.values;
const last = prices.at(-1);

/** The true quantiles of `createRandomWalk`. */
const exactModel = {
  name: 'exact',
  listStages: () => [
    {
      name: 'exact',
      transform(table, _state, { horizon, settings }) {
        const row = settings.quantiles.map((level) => normalQuantile(level, 0, 0.01 * Math.sqrt(horizon)));
        return {
          ...table,
          quantiles: Float64Array.from({ length: table.rows * row.length }, (_, i) => row[i % row.length]),
        };
      },
    },
  ],
};

test('on a random walk, averages, touches and costs match an independent simulation', async () => {
  const random = createRandom(9);
  // 10 sessions are left in November, and December has 21.
  const paths = Array.from({ length: 40_000 }, () => {
    let price = last;
    return Array.from({ length: 31 }, () => {
      price *= Math.exp(0.01 * random.normal());
      return price;
    });
  });
  const result = await forecast(study, {
    models: [exactModel],
    horizons: [1, 20],
    average: ['2018-11', '2018-12'],
    touch: ['+5%', '-3%'],
    schedule: [
      { date: '2018-11-17', quantity: 1 },
      { date: '2018-11-25', quantity: -2 },
      { date: '2018-12-31', quantity: 5 },
    ],
    budget: 4.2 * last,
  });
  const costs = paths.map((path) => last - 2 * path[4] + 5 * path[30]);
  const cases = [
    [result.averages[0], paths.map((path) => mean([...prices.slice(-12), ...path.slice(0, 10)]))],
    [result.averages[1], paths.map((path) => mean(path.slice(10)))],
    [result.schedules[0], costs],
  ];
  for (const [{ quantiles }, samples] of cases) {
    const sorted = Float64Array.from(samples).sort();
    const width = quantileSorted(sorted, 0.95) - quantileSorted(sorted, 0.05);
    for (const [level, value] of Object.entries(quantiles))
      expect(Math.abs(value - quantileSorted(sorted, Number(level))) / width).toBeLessThan(0.025);
  }
  expect(result.averages[0]).toMatchObject({ from: '2018-11-01', to: '2018-11-30', knownCount: 12, sessionCount: 22 });
  const [up, down] = result.forecasts[1].touch;
  const computeShare = (predicate) => mean(paths.map((path) => Number(path.slice(0, 20).some(predicate))));
  expect(Math.abs(up.probability - computeShare((price) => price >= 1.05 * last))).toBeLessThan(0.02);
  expect(Math.abs(down.probability - computeShare((price) => price <= 0.97 * last))).toBeLessThan(0.02);
  const [{ probabilityOverBudget, hedges, quantiles }] = result.schedules;
  expect(Math.abs(probabilityOverBudget - mean(costs.map((cost) => Number(cost > 4.2 * last))))).toBeLessThan(0.02);
  expect(hedges[2].quantiles[0.95]).toBeCloseTo((quantiles[0.95] + 4 * last) / 2, 6);
  expect(hedges[4]).toMatchObject({ quantiles: { 0.05: 4 * last, 0.95: 4 * last }, probabilityOverBudget: 0 });
});

test('a period or a date is its last session, and the paths agree with the unchanged quantiles', async () => {
  const result = await forecast(study, { models, horizons: [5, '1w', '1m', '1y', '2018-12-02'], paths: true });
  expect(result.forecasts.map(({ horizon, date, requested }) => [horizon, date, requested])).toEqual([
    [5, '2018-11-23', ['1w']],
    [10, '2018-11-30', ['2018-12-02']],
    [20, '2018-12-14', ['1m']],
    [260, '2019-11-15', ['1y']],
  ]);
  const plain = await forecast(study, { models, horizons: [10] });
  expect(result.forecasts[1].quantiles).toEqual(plain.forecasts[0].quantiles);
  for (const { horizon, quantiles } of result.forecasts)
    for (const [level, value] of Object.entries(quantiles))
      expect(mean(result.paths[0].prices[horizon - 1].map((price) => Number(price <= value)))).toBeCloseTo(
        Number(level),
        3,
      );
});

test('a level at or beyond the last price is reported as passed', async () => {
  const { forecasts } = await forecast(study, { models, touch: [last, `above:${last - 50}`, last - 50] });
  expect(forecasts[0].touch).toMatchObject([
    { passed: true, probability: 1 },
    { passed: true, probability: 1, direction: 'up' },
    { passed: false, direction: 'down' },
  ]);
});

test('a series that crosses zero has paths of differences', async () => {
  const series = dailySeries(
    listWeekdays(750),
    [...prices].map((price) => price - last - 1),
  );
  const result = await forecast(
    { ...study, target: { series }, transform: 'difference' },
    { models, horizons: [20], touch: [0, -30], average: 'month' },
  );
  const [up, down] = result.forecasts[0].touch.map(({ probability }) => probability);
  expect(up).toBeGreaterThan(0.7);
  expect(down).toBeGreaterThan(0.2);
  expect(down).toBeLessThan(up);
  expect(result.averages[0].quantiles[0.05]).toBeLessThan(result.averages[0].quantiles[0.95]);
});

test.each([
  [{ horizons: ['2018-11-01'] }, 'horizons: 2018-11-01 is in the past: the last price is of 2018-11-16'],
  [{ horizons: ['2018-11-18'] }, 'there is no session after 2018-11-16'],
  [{ horizons: ['2y'] }, 'beyond the horizon limit of 366 sessions'],
  [{ horizons: ['3x'] }, 'must be a number of steps, a period'],
  [{ horizons: ['2019-02-30'] }, 'horizons: "2019-02-30" is not a date'],
  [{ average: '2018-10' }, 'average: 2018-10 is in the past'],
  [{ average: '2018-11-24..2018-11-25' }, 'there is no session from 2018-11-24 to 2018-11-25'],
  [{ average: '2019-02..2019-01' }, 'with FROM first'],
  [{ average: '2015-01..2018-12' }, 'starts before the first price'],
  [{ average: '2018-13' }, 'such as 2026-02'],
  [{ touch: '5%' }, 'a signed change'],
  [{ touch: -5 }, 'not a positive price'],
  [{ touch: 1, quantiles: [0.5] }, 'paths need a level'],
  [{ budget: 1 }, 'needs a schedule'],
  [{ schedule: [{ date: '2018-11-15', quantity: 1 }] }, 'schedule: 2018-11-15 is in the past'],
  [{ schedule: [{ date: '2028-11-15', quantity: 1 }] }, 'beyond the horizon limit'],
  [{ schedule: [{ date: '2018-12-15' }] }, 'schedule[0].quantity'],
])('a forecast refuses %j', async (options, message) => {
  await expect(forecast(study, { models, ...options })).rejects.toThrow(message);
});

describe('a saved model', () => {
  const questions = { average: '2018-12', touch: '+4%', horizons: [1, '1m'] };

  test('answers as a fit at the same horizons does', async () => {
    const model = await train(study, { models, horizons: [1, '1m'] });
    const [saved, fitted] = await Promise.all(
      [{ model }, { models }].map((options) => forecast(study, { ...options, ...questions })),
    );
    expect([saved.forecasts, saved.averages]).toEqual([fitted.forecasts, fitted.averages]);
  });

  test('extends its horizons, and says so', async () => {
    const result = await forecast(study, { model: await train(study, { models }), ...questions });
    const { quantiles } = result.forecasts[1];
    expect(Math.log(quantiles[0.95] / quantiles[0.05]) / (2 * 1.645 * 0.01 * Math.sqrt(20))).toBeCloseTo(1, 0.5);
    expect(result.diagnostics).toContainEqual(expect.objectContaining({ code: 'extended-model', stepCount: 31 }));
  });
});

describe('a backtest', () => {
  const period = { from: '2018-03-01', details: false };

  test('has the rows that a forecast from the cut files gives, with a lead too', async () => {
    const options = { models, horizons: [5, '1m'], average: 'month', touch: ['+2%', '-2%'] };
    const result = await backtest(createMarket(), { ...period, ...options });
    const average = result.averages[3];
    const next = await forecast(studyAsOf(createMarket(), average.issued).study, options);
    const isIssued = ({ issued }) => issued === average.issued;
    expect(next.issued).toBe(average.issued);
    expect(Object.values(next.averages[0].quantiles)).toEqual(average.quantiles);
    expect(next.forecasts.map(({ quantiles }) => Object.values(quantiles))).toEqual(
      result.forecasts.filter(isIssued).map(({ quantiles }) => quantiles),
    );
    expect(next.forecasts.flatMap(({ touch }) => touch.map(({ probability }) => probability))).toEqual(
      result.touches.filter(isIssued).map(({ probability }) => probability),
    );
  });

  test('scores whole months and touches against the prices and a random walk', async () => {
    const result = await backtest(study, {
      ...period,
      models: [exactModel],
      horizons: [5, '1w'],
      average: 'month',
      touch: '-2%',
    });
    const dates = listWeekdays(750);
    expect(result.periods).toEqual([{ period: '1w', horizon: 6 }]);
    expect(result.averages.map(({ from }) => from.slice(5, 7)).join()).toBe('03,04,05,06,07,08,09,10');
    for (const { from, to, actual, last: before } of result.averages) {
      expect(actual).toBeCloseTo(mean(prices.filter((_, row) => dates[row] >= from && dates[row] <= to)), 9);
      expect(before).toBe(prices[dates.findLastIndex((date) => date < from)]);
    }
    for (const { date, level, touched } of result.touches) {
      const end = dates.indexOf(date) + 1;
      expect(touched).toBe(Math.min(...prices.slice(end - 5, end)) <= level);
    }
    const rows = result.touches.filter(({ horizon }) => horizon === 5);
    expect(result.touchScores[0].brier).toBeCloseTo(mean(rows.map((row) => (row.probability - row.touched) ** 2)), 12);
    // The reflection principle, with the barrier moved by 0.5826 deviations since only whole steps are observed.
    for (const [i, { randomWalk: baseline }] of rows.entries()) {
      const deviation = result.forecasts[i].volatility;
      const expected = 2 * normalCdf(Math.log(0.98) - (0.5826 * deviation) / Math.sqrt(5), 0, deviation);
      expect(Math.abs(baseline - expected)).toBeLessThan(0.025);
    }
    expect(result.averageScores[0].versusRandomWalk).toBeCloseTo(1, 0.7);
  });

  test.each([
    [{ horizons: ['2018-12-03'] }, 'not the date 2018-12-03'],
    [{ average: '2018-05' }, 'takes month or quarter'],
    [{ average: 'month', from: '2018-11-02' }, 'no whole "month"'],
    [{ horizons: ['2y'] }, 'beyond the horizon limit'],
    [{ touch: '+1%', protocol: 'paper' }, 'cannot take periods, average or touch'],
  ])('refuses %j', async (options, message) => {
    await expect(backtest(study, { ...period, models: ['naive'], ...options })).rejects.toThrow(message);
  });
});

test('the audit compares averages and touches at each cut', async () => {
  const { passed, checks } = await audit(study, {
    models: ['naive'],
    from: '2018-10-01',
    horizons: [5, '2w'],
    average: 'quarter',
    touch: '+2%',
  });
  expect(passed).toBe(true);
  expect(
    new Set(checks.filter(({ place }) => place !== 'every day').map(({ comparedAnswers }) => comparedAnswers)),
  ).toEqual(new Set([3]));
});

test('the audit fails if only the paths see the later rows', async () => {
  const protocol = {
    ...CAUSAL,
    align(input) {
      const table = CAUSAL.align(input);
      const listNext = (row, count) =>
        row + count < table.stamps.length
          ? [...table.stamps.slice(row + 1, row + 1 + count)]
          : table.sessions.listNext(row, count);
      return { ...table, sessions: { ...table.sessions, listNext } };
    },
  };
  // No calendar foresees this closure, and the naive model's quantiles use no calendar.
  const series = createRandomWalk(listWeekdays(750).filter((date) => date !== '2018-09-12'));
  const { passed, checks } = await audit(
    { ...study, target: { series } },
    { models: ['naive'], from: '2018-09-01', protocol },
  );
  expect(passed).toBe(false);
  expect(checks.at(-1).change.model).toMatch(/^naive \((average|touch)/);
});
