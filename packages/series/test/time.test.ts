import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  asOf,
  createZone,
  DAY,
  dailySeries,
  fillLagrange,
  formatDate,
  parseTimeOfDay,
  readSeries,
  schedule,
  sliceSeries,
} from '../src/index.ts';

const formatInstant = (instant) => new Date(instant).toISOString().replace(':00.000', '');
const getKnownTimes = async (stamps, options?) =>
  [...schedule(await readSeries(`Date,Close\n${stamps.map((stamp) => `${stamp},1`).join('\n')}`), options).known].map(
    formatInstant,
  );

test('a row is known at its local time, across daylight saving', async () => {
  const dates = ['2024-03-08', '2024-03-11', '2024-03-28', '2024-04-02'];
  const at = async (knownAt) => (await getKnownTimes(dates, { knownAt, delayDays: 0 })).map((time) => time.slice(11));
  expect(await at('15:30 Europe/London')).toEqual(['15:30Z', '15:30Z', '15:30Z', '14:30Z']);
  expect(await at('17:00 America/New_York')).toEqual(['22:00Z', '21:00Z', '21:00Z', '21:00Z']);
});

test('a skipped or repeated time is read as the later instant', () => {
  const time = parseTimeOfDay('01:30 Europe/London');
  expect(formatInstant(time.on(Date.UTC(2024, 2, 31)))).toBe('2024-03-31T01:30Z');
  expect(formatInstant(time.on(Date.UTC(2024, 9, 27)))).toBe('2024-10-27T01:30Z');
});

test('zones agree with Intl, in whatever order they are asked', async () => {
  for (const timeZone of ['America/New_York', 'Europe/London', 'Asia/Kolkata', 'Australia/Sydney']) {
    const zone = createZone(timeZone);
    const format = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' });
    await fc.assert(
      fc.property(fc.nat(20_000), (start) => {
        for (let day = start; day < start + 40; day++) {
          const instant = zone.toInstant(day * DAY + DAY / 2);
          expect(format.format(instant)).toBe(`${formatDate(day * DAY)} 12:00`);
          expect(zone.toStamp(instant)).toBe(day * DAY + DAY / 2);
        }
      }),
    );
  }
});

test('without a time, a row is known once its date has ended everywhere', async () => {
  expect(await getKnownTimes(['2024-01-02'])).toEqual(['2024-01-03T11:59:59.999Z']);
});

test('weekly rows wait 14 days and monthly rows 75, unless a delay is given', async () => {
  const options = { knownAt: '12:00 UTC' };
  expect((await getKnownTimes(['2023-12-29', '2024-01-05'], options))[1]).toBe('2024-01-19T12:00Z');
  expect((await getKnownTimes(['2023-12-01', '2024-01-01'], options))[1]).toBe('2024-03-16T12:00Z');
  expect((await getKnownTimes(['2024-01-01', '2024-02-01'], { ...options, delayDays: 3 }))[0]).toBe(
    '2024-01-04T12:00Z',
  );
});

test('a midnight stamp gives only the date', async () => {
  const stamps = ['2024-01-02 00:00:00-05:00', '2024-01-03 00:00:00-05:00'];
  for (const options of [{}, { knownAt: '17:00 America/New_York' }]) {
    expect(await getKnownTimes(stamps, options)).toEqual(await getKnownTimes(['2024-01-02', '2024-01-03'], options));
  }
});

test("a daily bar stamped at another zone's midnight is not known before it ends", async () => {
  expect(await getKnownTimes(['2024-01-01T18:30Z'], { knownAt: '15:30 Asia/Kolkata' })).toEqual(['2024-01-02T10:00Z']);
  expect(await getKnownTimes(['2024-06-02 23:00'], { knownAt: '17:00 America/New_York' })).toEqual([
    '2024-06-03T21:00Z',
  ]);
  expect(await getKnownTimes(['2024-01-01T18:30Z'])).toEqual(['2024-01-02T18:30Z']);
});

test('an hourly bar is known an hour after its stamp', async () => {
  const third = async (offset, options?) =>
    (
      await getKnownTimes(
        ['07', '08', '09'].map((hour) => `2024-07-02T${hour}:00${offset}`),
        options,
      )
    )[2];
  expect(await third('+01:00')).toBe('2024-07-02T09:00Z');
  expect(await third('', { timeZone: 'America/New_York' })).toBe('2024-07-02T14:00Z');
  expect(await third('')).toBe('2024-07-02T22:00Z');
});

test('later rows do not change when an earlier one was known', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.constantFrom(1, 3, 7, 30), { minLength: 30 }),
      fc.integer({ min: 1, max: 29 }),
      (gaps, cut) => {
        let day = 19_000;
        const dates = gaps.map((gap) => {
          day += gap;
          return formatDate(day * DAY);
        });
        const series = dailySeries(dates, gaps);
        expect(schedule(sliceSeries(series, 0, cut)).known).toEqual(schedule(series).known.slice(0, cut));
      },
    ),
  );
});

test.each([
  ['15:30', 'not a 24-hour time and a zone'],
  ['25:00 UTC', 'not a 24-hour time and a zone'],
  ['15:30 Europe/Londn', '"Europe/Londn" is not a time zone'],
  ['15:30 BST', '"BST" is not a time zone'],
])('%s is refused', (text, message) => {
  expect(() => parseTimeOfDay(text)).toThrow(message);
});

test('the as-of join takes the last time at or before each moment', async () => {
  const rising = fc.array(fc.nat(30)).map((values) => values.sort((a, b) => a - b));
  await fc.assert(
    fc.property(rising, rising, (times, moments) => {
      expect([...asOf(times, moments)]).toEqual(moments.map((moment) => times.findLastIndex((time) => time <= moment)));
    }),
  );
});

test('Lagrange filling is exact for a polynomial of degree nine, and does not extrapolate', () => {
  const curve = (x) => (x / 6) ** 9 - x;
  const times = [0, 1, 2, 3, 4, 7, 8, 9, 10, 11];
  const filled = fillLagrange(times, times.map(curve), [-1, 4, 5, 6, 12]);
  expect([...filled]).toEqual([
    Number.NaN,
    curve(4),
    expect.closeTo(curve(5), 9),
    expect.closeTo(curve(6), 9),
    Number.NaN,
  ]);
});
