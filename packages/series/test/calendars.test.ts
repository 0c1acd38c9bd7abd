import { expect, test } from 'vitest';
import { computeHolidayTables } from '../scripts/holiday-rules.ts';
import { decodeDays } from '../src/calendar/days.ts';
import { HOLIDAY_TABLES } from '../src/calendar/holiday-tables.ts';
import { createCalendar, createEventCalendar, DAY, formatDate, getCalendar, parseDate } from '../src/index.ts';

const findNextDate = (calendar, date, asOf = date) =>
  formatDate(calendar.listNextSessions(parseDate(date), 1, parseDate(asOf))[0]);

test("the tables equal the libraries' holidays; if not, run pnpm -F @gold/series holidays", () => {
  const tables = Object.entries(HOLIDAY_TABLES).map(([name, text]) => [name, decodeDays(text)]);
  expect(Object.fromEntries(tables)).toEqual(computeHolidayTables());
});

test.each([
  ['london', '2024-03-28', '2024-04-02'],
  ['london', '2023-12-21', '2023-12-27'],
  ['london', '2024-12-30', '2025-01-02'],
  ['new-york', '2024-06-18', '2024-06-20'],
  ['new-york', '2024-10-11', '2024-10-14'],
  ['new-york', '2021-12-30', '2021-12-31'],
  ['spot', '2024-07-03', '2024-07-04'],
  ['spot', '2024-03-28', '2024-04-01'],
  ['shanghai', '2025-09-30', '2025-10-09'],
  ['shanghai', '2018-12-28', '2019-01-02'],
  ['india', '2024-03-22', '2024-03-25'],
  ['india-nse', '2024-03-22', '2024-03-26'],
])('in %s the session after %s is %s', (name, date, expected) => {
  const calendar = getCalendar(name);
  expect(findNextDate(calendar, date)).toBe(expected);
  expect(calendar.findLastSession(parseDate(expected) - 1)).toBe(parseDate(date));
  expect(calendar.isSession(parseDate(expected) + DAY / 2)).toBe(true);
  expect(calendar.listSessions(parseDate(date), parseDate(expected))).toEqual([parseDate(expected)]);
});

test.each([
  ['a funeral', 'london', '2022-09-16', '2022-09-07', '2022-09-19', '2022-09-20'],
  ['a moved bank holiday', 'london', '2020-05-01', '2019-05-10', '2020-05-05', '2020-05-04'],
  ['a hurricane', 'new-york', '2012-10-26', '2012-10-26', '2012-10-29', '2012-10-31'],
  ['an extended festival', 'shanghai', '2020-01-23', '2020-01-23', '2020-01-31', '2020-02-03'],
  ["next year's list", 'shanghai', '2025-09-30', '2024-10-15', '2025-10-08', '2025-10-09'],
])('%s is unknown before its announcement', (_name, name, date, earlyDate, predicted, actual) => {
  expect(findNextDate(getCalendar(name), date, earlyDate)).toBe(predicted);
  expect(findNextDate(getCalendar(name), date, actual)).toBe(actual);
});

test('a calendar that has run out says so, and still knows the fixed holidays', () => {
  const calendar = getCalendar('shanghai');
  expect(calendar.knownUntil).toBeLessThan(parseDate('2040-01-01'));
  expect(findNextDate(calendar, '2040-09-28')).toBe('2040-10-08');
  expect(formatDate(getCalendar('india-nse').knownUntil)).toBe('2025-12-31');
});

test("a user's closures apply to their weekdays, or on top of a market's", () => {
  const own = createCalendar({ weekdays: ['sun', 'mon', 'tue', 'wed', 'thu'], closures: ['2024-03-31'] });
  expect([findNextDate(own, '2024-03-21'), findNextDate(own, '2024-03-28')]).toEqual(['2024-03-24', '2024-04-01']);
  expect(formatDate(own.knownUntil)).toBe('2024-12-31');
  const extended = createCalendar({ base: 'london', closures: [{ date: '2024-04-02', announced: '2024-03-29' }] });
  expect(findNextDate(extended, '2024-03-28')).toBe('2024-04-02');
  expect(findNextDate(extended, '2024-03-28', '2024-03-30')).toBe('2024-04-03');
});

function listEvents(calendar, ...times) {
  const events = calendar.listEvents(...times.map(Date.parse));
  return events.map(({ name, instant }) => `${name} ${new Date(instant).toISOString().slice(0, 16)}`);
}

test('US releases have their New York times, and an interval excludes its start', () => {
  const calendar = createEventCalendar();
  expect(listEvents(calendar, '2024-06-07T12:30Z', '2024-06-12T18:00Z')).toEqual([
    'cpi 2024-06-12T12:30',
    'fomc 2024-06-12T18:00',
  ]);
  expect(listEvents(calendar, '2008-01-01', '2008-01-31')).toEqual([
    'payrolls 2008-01-04T13:30',
    'fomc 2008-01-30T19:15',
  ]);
  expect(calendar.kinds.map(({ name, knownUntil }) => `${name} ${formatDate(knownUntil)}`)).toEqual([
    'payrolls 2026-12-31',
    'fomc 2027-12-31',
    'cpi 2026-12-31',
  ]);
});

test('a release that a shutdown moved is unknown until shortly before it', () => {
  expect(listEvents(createEventCalendar(), '2025-11-10', '2025-11-21')).toEqual([]);
  expect(listEvents(createEventCalendar(), '2025-11-19', '2025-11-21')).toEqual(['payrolls 2025-11-20T13:30']);
});

test("a user's events count once, from their announcement, and extend a schedule", () => {
  const ecb = { name: 'ecb', date: '2024-06-06', time: '14:15 Europe/Berlin', announced: '2024-06-02' };
  const own = createEventCalendar({ usReleases: false, events: [ecb, ecb] });
  expect(listEvents(own, '2024-06-01', '2024-07-01')).toEqual([]);
  expect(listEvents(own, '2024-06-01', '2024-07-01', '2024-06-04')).toEqual(['ecb 2024-06-06T12:15']);
  const { kinds } = createEventCalendar({
    events: [{ name: 'cpi', date: '2027-01-13', time: '08:30 America/New_York' }],
  });
  expect(formatDate(kinds.find(({ name }) => name === 'cpi').knownUntil)).toBe('2027-12-31');
});

test.each([
  [() => getCalendar('tokyo'), 'name must be one of'],
  [() => getCalendar('london').listNextSessions('2024-01-02', 1), 'stamp must be a finite number'],
  [() => getCalendar('london').listNextSessions(0, 1e9), 'count must be'],
  [() => getCalendar('london').isSession(0, Number.NaN), 'asOf must be'],
  [() => createCalendar({ holidays: [] }), 'Did you mean "closures"'],
  [() => createCalendar({ weekdays: [] }), 'weekdays must be an array with at least one'],
  [() => createCalendar({ closures: ['2024-02-30'] }), 'closures[0] must be a date'],
  [() => createEventCalendar({ events: [{ name: 'ecb', date: '2024-06-06' }] }), 'events[0].time must be'],
  [
    () => createEventCalendar({ events: [{ name: 'ecb', date: '2024-06-06', time: '14:15' }] }),
    'events[0]: "14:15" is not',
  ],
])('invalid input is refused (%#)', (call, message) => {
  expect(call).toThrow(message);
});
