import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  CALENDAR_NAMES,
  createCalendar,
  createSeries,
  createZone,
  DAY,
  formatDate,
  formatTime,
  getCalendar,
  inferCalendar,
  inferCalendars,
  parseDate,
  sliceSeries,
  startOfDay,
} from '../src/index.ts';
import { readSeriesFile } from '../src/node.ts';

const HOUR = DAY / 24;
const data = process.env.GOLD_DATA;

function createStampSeries(stamps, intraday = false, getOffset = () => Number.NaN) {
  return createSeries(
    'value',
    stamps.map((stamp, line) => ({ stamp, offset: getOffset(stamp), value: 1, line })),
    intraday,
  );
}
const listSessions = (calendar, from, to) => calendar.listSessions(parseDate(from), parseDate(to), Infinity);

function listNextDates(stamps, count, options) {
  return inferCalendar(createStampSeries(stamps), options).listNextSessions(stamps.at(-1), count).map(formatDate);
}

/** The fraction of the rows from the stamp `from` on whose next row is predicted. */
function computeHitRate(series, from, options) {
  const { stamps, intraday } = series;
  const hits = inferCalendars(series, options)
    .slice(0, -1)
    .flatMap((calendar, row) => {
      const actual = intraday ? stamps[row + 1] : startOfDay(stamps[row + 1]);
      return stamps[row] < from ? [] : calendar.listNextSessions(stamps[row], 1)[0] === actual;
    });
  return hits.filter(Boolean).length / hits.length;
}

test.each(CALENDAR_NAMES)('a year of sessions identifies %s, despite missing rows and a long gap', (name) => {
  const stamps = listSessions(getCalendar(name), '2023-01-01', '2024-03-01').filter(
    (_, i) => i % 97 > 0 && !(i > 30 && i < 45),
  );
  expect(inferCalendar(createStampSeries(stamps)).name).toBe(name);
});

test.each([
  [['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'], '2024-03-29 2024-03-30 2024-03-31'],
  [['sun', 'mon', 'tue', 'wed', 'thu'], '2024-03-31 2024-04-01 2024-04-02'],
  [['mon', 'wed', 'fri'], '2024-03-29 2024-04-01 2024-04-03'],
])('the weekdays %s are inferred', (weekdays, expected) => {
  expect(listNextDates(listSessions(createCalendar({ weekdays }), '2024-02-01', '2024-03-28'), 3).join(' ')).toBe(
    expected,
  );
});

test('closures on fixed dates recur, and a single one does not', () => {
  const closures = ['2023-06-07', ...[2020, 2021, 2022, 2023].flatMap((year) => [`${year}-06-06`, `${year}-11-03`])];
  expect(listNextDates(listSessions(createCalendar({ closures }), '2020-01-01', '2024-06-05'), 1)).toEqual([
    '2024-06-07',
  ]);
});

test.each([
  ['one row', '2024-03-22', '2024-03-25 2024-03-26'],
  ['weeks, with a holiday', '2024-03-08 2024-03-15 2024-03-22 2024-03-28', '2024-04-05 2024-04-12'],
  ['fortnights', '2024-03-01 2024-03-15 2024-03-29', '2024-04-12 2024-04-26'],
  ['periods of four weeks', '2024-03-01 2024-03-29 2024-04-26', '2024-05-24 2024-06-21'],
  ['first days of months', '2023-11-01 2023-12-01 2024-01-01', '2024-02-01 2024-03-01'],
  ['last days of months', '2023-11-30 2023-12-31 2024-01-31', '2024-02-29 2024-03-31'],
  ['last business days', '2023-11-30 2023-12-29 2024-01-31', '2024-02-29 2024-03-29'],
  ['quarters', '2023-04-15 2023-07-15 2023-10-15', '2024-01-15 2024-04-15'],
  [
    'months and then days',
    '2024-01-31 2024-02-29 2024-03-04 2024-03-05 2024-03-06 2024-03-07',
    '2024-03-08 2024-03-11',
  ],
])('the sessions after %s', (_name, dates, expected) => {
  expect(listNextDates(dates.split(' ').map(parseDate), 2).join(' ')).toBe(expected);
});

test('a named calendar gives the holidays that the rows have not shown', () => {
  const stamps = ['2024-03-27', '2024-03-28'].map(parseDate);
  expect(listNextDates(stamps, 1, { calendar: 'london' })).toEqual(['2024-04-02']);
  expect(() => listNextDates(stamps, 1, { calendar: 'paris' })).toThrow('calendar must be one of');
  expect(() => inferCalendar(createStampSeries([]))).toThrow('at least one row');
});

const newYork = createZone('America/New_York');
const localBars = listSessions(getCalendar('new-york'), '2023-01-01', '2024-03-28').flatMap((day) =>
  [9.5, 10.5, 11.5, 13, 14].map((hour) => day + hour * HOUR),
);

test.each([
  ['without offsets', createStampSeries(localBars, true), '09:30'],
  ['with offsets', createStampSeries(localBars, true, (stamp) => stamp - newYork.toInstant(stamp)), '09:30'],
  ['in UTC', createStampSeries(localBars.map(newYork.toInstant), true, () => 0), '13:30'],
])('bars %s keep their hours over nights, holidays and daylight saving', (_name, series, openingTime) => {
  expect(computeHitRate(series, parseDate('2023-06-01'))).toBeGreaterThan(0.998);
  const [last, calendar] = [series.stamps.at(-1), inferCalendar(series)];
  const [next] = calendar.listNextSessions(last, 1);
  expect(formatTime(next, Number.NaN)).toBe(`2024-04-01T${openingTime}:00`);
  expect([calendar.findLastSession(next - 1), calendar.isSession(next), calendar.isSession(next + 1)]).toEqual([
    last,
    true,
    false,
  ]);
});

test('bars that do not divide a day continue at their step', () => {
  const stamps = Array.from({ length: 500 }, (_, i) => 5 * HOUR * i);
  expect(computeHitRate(createStampSeries(stamps, true), 7 * DAY)).toBe(1);
});

test('later rows never change a calendar, and its sessions always increase', async () => {
  const gaps = fc.array(fc.constantFrom(1, 1, 1, 1, 2, 3, 7, 7, 17, 30, 31, 400), {
    minLength: 2,
    maxLength: 120,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(gaps, fc.boolean(), fc.nat(), async (steps, intraday, cut) => {
      let stamp = parseDate('2024-03-01');
      const series = createStampSeries(
        steps.map((step) => (stamp += step * (intraday ? HOUR : DAY))),
        intraday,
      );
      const row = cut % steps.length;
      const [whole, truncated] = [inferCalendars(series)[row], inferCalendar(sliceSeries(series, 0, row + 1))];
      const sessions = whole.listNextSessions(series.stamps[row], 30);
      expect(truncated.listNextSessions(series.stamps[row], 30)).toEqual(sessions);
      expect(sessions.every((session, i) => session > (sessions[i - 1] ?? series.stamps[row]))).toBe(true);
    }),
    { numRuns: 200 },
  );
});

test.skipIf(!data).each([
  ['gold/lbma_gold_pm.json', 'london'],
  ['gold/comex_gcf_yfinance.csv', 'new-york'],
  ['gold/xauusd_stooq.csv', 'spot'],
  ['gold/xauusd_hourly.csv', 'spot'],
  ['gold/sge_au9999.csv', 'shanghai'],
  ['india/gold_inr_10g.csv', 'india'],
  ['india/goldbees_yfinance.csv', 'india-nse'],
])('99 in 100 next sessions of %s since 2015 are predicted, by %s and by inference', async (file, calendar) => {
  const series = await readSeriesFile(`${data}/${file}`);
  for (const options of [{ calendar }, {}])
    expect(computeHitRate(series, parseDate('2015-01-01'), options)).toBeGreaterThan(0.99);
  expect(inferCalendar(series).name).toBe(calendar);
});
