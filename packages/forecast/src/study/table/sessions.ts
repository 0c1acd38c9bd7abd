import {
  type Calendar,
  createEventCalendar,
  DAY,
  type EventCalendar,
  formatDate,
  formatTime,
  inferCalendars,
  parseTimeOfDay,
  type Schedule,
  type Series,
  startOfDay,
} from '@gold/series';
import type { Study } from '../study.ts';

/** What is known in advance at each row. A coming session comes from a calendar, never from the file's later rows. */
export interface Sessions {
  /** The calendar as that row and the earlier ones show it. */
  calendars: Calendar[];
  events: EventCalendar;
  /** Whether the target's time of day is known. If not, a price counts as set at the end of its stamp's date or bar in UTC. */
  isTimed: boolean;
  /** How many sessions after the last row had passed without a price at its issue time. They are not among the next. */
  missedCount: number;
  /** The stamps of the `count` sessions after a row. */
  listNext(row: number, count: number): number[];
  /** The instant at which the price of the session at `stamp` is set, as expected at `row`. */
  getInstant(row: number, stamp: number): number;
  /** The trading time from one stamp to a later one: in weekdays, or intraday in bars of that row's length. At least 1. */
  measureSpan(row: number, from: number, to: number): number;
  /** A coming session's date, or date and time, as `dates` would have it. */
  format(row: number, stamp: number): string;
}

/** The number of weekdays from 1970-01-05, a Monday, up to and including a stamp's date. */
export function countWeekdays(stamp: number): number {
  const day = Math.floor(stamp / DAY) - 4;
  const week = Math.floor(day / 7);
  return 5 * week + Math.min(day - 7 * week + 1, 5);
}

let builtInEvents: EventCalendar | undefined;

/** The US releases move markets, so a series that is no price gets only the study's own events. */
function getEvents({ events, transform }: Study): EventCalendar {
  const usReleases = transform !== 'difference';
  if (events?.length || !usReleases) return createEventCalendar({ events, usReleases });
  builtInEvents ??= createEventCalendar();
  return builtInEvents;
}

export function createSessions(study: Study, series: Series, { observed, periods, exact }: Schedule): Sessions {
  const { stamps, offsets, intraday } = series;
  const calendars = inferCalendars(series, { calendar: study.calendar });
  const { knownAt } = study.target;
  const timeOfDay = knownAt === undefined ? undefined : parseTimeOfDay(knownAt);
  return {
    calendars,
    events: getEvents(study),
    isTimed: exact,
    missedCount: 0,
    listNext: (row, count) => calendars[row].listNextSessions(stamps[row], count),
    getInstant(row, stamp) {
      if (intraday) return exact ? observed[row] + stamp - stamps[row] : stamp + periods[row];
      return timeOfDay?.on(startOfDay(stamp)) ?? startOfDay(stamp) + DAY;
    },
    measureSpan: (row, from, to) =>
      Math.max(1, intraday ? (to - from) / (periods[row] || Infinity) : countWeekdays(to) - countWeekdays(from)),
    format: (row, stamp) => (intraday ? formatTime(stamp, offsets[row]) : formatDate(stamp)),
  };
}
