import { DAY, startOfDay } from '../time/calendar.ts';
import { buildCalendar, type Calendar } from './calendar.ts';
import { findTradingDay, type TradingDays } from './daily-calendar.ts';
import { getDay, getWeekday } from './days.ts';

const DAYS_PER_MONTH = 365.25 / 12;
/** The shortest month's first and last business days are this far from the next month's. */
const MIN_MONTH_DAYS = 26;
/** The number of rows from which the day of the week or month is inferred. */
const ANCHOR_ROW_COUNT = 24;

/** The day of the session that is `index` periods after the last row. */
type SessionFinder = (index: number, asOfDay: number) => number;

/** The first of the candidates with the highest score. */
function findBest<Candidate>(candidates: Candidate[], getScore: (candidate: Candidate) => number): Candidate {
  const scores = candidates.map(getScore);
  return candidates[scores.indexOf(Math.max(...scores))];
}

function inferWeeklySessions(recentDays: number[], weekCount: number): SessionFinder {
  const weekdays = recentDays.map(getWeekday).reverse();
  const weekday = findBest(weekdays, (candidate) => weekdays.filter((other) => other === candidate).length);
  // A holiday may have moved the last row by up to three days.
  const anchor = recentDays[recentDays.length - 1] + ((weekday - weekdays[0] + 10) % 7) - 3;
  return (index) => anchor + 7 * weekCount * index;
}

function getMonthIndex(day: number): number {
  const date = new Date(day * DAY);
  return 12 * (date.getUTCFullYear() - 1970) + date.getUTCMonth();
}

function inferMonthlySessions(recentDays: number[], monthCount: number, tradingDays: TradingDays): SessionFinder {
  const getFirstDay = (month: number): number => Date.UTC(1970, month) / DAY;
  const getLastDay = (month: number): number => getFirstDay(month + 1) - 1;
  const dates = new Set(recentDays.toReversed().map((day) => day - getFirstDay(getMonthIndex(day))));
  const anchors: ((month: number, asOfDay: number) => number)[] = [
    getFirstDay,
    getLastDay,
    (month, asOfDay) => findTradingDay(tradingDays, getLastDay(month), -1, asOfDay),
    (month, asOfDay) => findTradingDay(tradingDays, getFirstDay(month), 1, asOfDay),
    ...dates.values().map((date) => (month: number) => Math.min(getFirstDay(month) + date, getLastDay(month))),
  ];
  const anchor = findBest(
    anchors,
    (getAnchor) => recentDays.filter((day) => getAnchor(getMonthIndex(day), day) === day).length,
  );
  const lastMonth = getMonthIndex(recentDays[recentDays.length - 1]);
  return (index, asOfDay) => anchor(lastMonth + monthCount * index, asOfDay);
}

/** The calendar of the first `count` of `days`, whose typical gap of `gapDays` is a number of weeks or months. */
export function inferPeriodicCalendar(
  days: number[],
  count: number,
  gapDays: number,
  tradingDays: TradingDays,
): Calendar {
  const recentDays = days.slice(Math.max(0, count - ANCHOR_ROW_COUNT), count);
  const lastDay = days[count - 1];
  const gaps = recentDays.slice(1).map((day, i) => day - recentDays[i]);
  // Every month but February is longer than four weeks.
  const isMonthly = gapDays >= MIN_MONTH_DAYS && !(gaps.length > 1 && gaps.every((gap) => gap === 28));
  const unitDays = isMonthly ? DAYS_PER_MONTH : 7;
  const unitCount = Math.round(gapDays / unitDays);
  const findScheduled = isMonthly
    ? inferMonthlySessions(recentDays, unitCount, tradingDays)
    : inferWeeklySessions(recentDays, unitCount);
  const getSession: SessionFinder = (index, asOfDay) => (index === 0 ? lastDay : findScheduled(index, asOfDay));

  function findLastIndex(day: number, asOfDay: number): number {
    let index = Math.floor((day - lastDay) / (unitDays * unitCount)) + 2;
    while (getSession(index, asOfDay) > day) index--;
    return index;
  }
  const findSession = (stamp: number, asOf: number, offset: number): number =>
    DAY * getSession(findLastIndex(getDay(stamp), getDay(asOf)) + offset, getDay(asOf));
  return buildCalendar(
    { name: isMonthly ? 'monthly' : 'weekly', intraday: false, knownUntil: Infinity },
    {
      findNext: (stamp, asOf) => findSession(stamp, asOf, 1),
      findLast: (stamp, asOf) => findSession(stamp, asOf, 0),
      truncate: startOfDay,
    },
  );
}
