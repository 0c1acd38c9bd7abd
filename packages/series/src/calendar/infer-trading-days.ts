import { DAY } from '../time/calendar.ts';
import type { TradingDays } from './daily-calendar.ts';
import { BUSINESS_WEEK, getWeekday, hasWeekday } from './days.ts';
import { CALENDAR_NAMES, getTradingDays } from './markets.ts';

/** In five years every date falls on a business day at least twice. */
const HOLIDAY_WINDOW_DAYS = 5 * 366;
/** Twelve weeks outweigh the longest holiday, and a change of the trading week shows after six. */
const WEEKDAY_WINDOW_DAYS = 12 * 7;
/** A longer gap is missing data, and not a holiday. */
const MAX_CLOSURE_DAYS = 14;
/** Two successive gaps of this length are weekly or monthly rows. */
const SPARSE_GAP_DAYS = 5;
const MIN_RECURRENCES = 2;

/** The recent days that had a row, and those that had none, each from the latest back. */
interface Evidence {
  open: number[];
  closed: number[];
}

function collectEvidence(days: ArrayLike<number>, count: number): Evidence {
  const evidence: Evidence = { open: [], closed: [] };
  const getGap = (i: number): number => (i > 0 && i < count ? days[i] - days[i - 1] : 0);
  for (let i = count - 1; i >= 0 && days[count - 1] - days[i] < HOLIDAY_WINDOW_DAYS; i--) {
    const gap = getGap(i);
    if (gap > MAX_CLOSURE_DAYS || Math.min(gap, Math.max(getGap(i - 1), getGap(i + 1))) >= SPARSE_GAP_DAYS) continue;
    evidence.open.push(days[i]);
    for (let day = days[i] - 1; day > days[i] - gap; day--) evidence.closed.push(day);
  }
  return evidence;
}

/** A weekday trades if it mostly had a row. Monday to Friday need two more absences than rows, since one may be a holiday. */
function inferWeekdays({ open, closed }: Evidence): number {
  const votes = Array<number>(7).fill(0);
  const start = open[0] - WEEKDAY_WINDOW_DAYS;
  for (let i = 0; open[i] > start; i++) votes[getWeekday(open[i])]++;
  for (let i = 0; closed[i] > start; i++) votes[getWeekday(closed[i])]--;
  const weekdays = votes.reduce((bits, vote, i) => bits | (Number(vote > (i < 5 ? -2 : 0)) << i), 0);
  return weekdays || BUSINESS_WEEK;
}

function getMonthAndDate(day: number): number {
  const date = new Date(day * DAY);
  return 32 * date.getUTCMonth() + date.getUTCDate();
}

/** The dates of the year that were closed repeatedly and never open, with the number of closures that they leave unexplained. */
function findRecurringDates(open: number[], closed: number[]): { dates: Set<number>; errorCount: number } {
  const groups = Map.groupBy(closed, getMonthAndDate);
  for (const [date, days] of groups) if (days.length < MIN_RECURRENCES) groups.delete(date);
  if (groups.size > 0) for (const day of open) groups.delete(getMonthAndDate(day));
  // A date's first closure could not have been predicted, so it counts as an error.
  const predictedCount = groups.values().reduce((count, days) => count + days.length - 1, 0);
  return { dates: new Set(groups.keys()), errorCount: closed.length - predictedCount };
}

/** The days that `isHoliday` gets wrong. The count stops at `limit`. */
function countErrors({ isHoliday }: TradingDays, open: number[], closed: number[], limit: number): number {
  let errorCount = closed.reduce((count, day) => count + Number(!isHoliday(day, Infinity)), 0);
  for (let i = 0; i < open.length && errorCount < limit; i++) errorCount += Number(isHoliday(open[i], Infinity));
  return errorCount;
}

/** The trading days that best explain the first `count` of `days`, which increase. */
export function inferTradingDays(days: ArrayLike<number>, count: number): TradingDays {
  const evidence = collectEvidence(days, count);
  const weekdays = inferWeekdays(evidence);
  const [open, closed] = [evidence.open, evidence.closed].map((list) =>
    list.filter((day) => hasWeekday(weekdays, day)),
  );
  let best: TradingDays = { name: 'weekdays', knownUntil: Infinity, weekdays, isHoliday: () => false };
  let minErrorCount = closed.length;
  // A market that opens on Sunday evening shares the holidays of one that does not.
  if ((weekdays & BUSINESS_WEEK) === BUSINESS_WEEK && minErrorCount > 0) {
    for (const market of CALENDAR_NAMES.map(getTradingDays)) {
      const errorCount = countErrors(market, open, closed, minErrorCount);
      if (errorCount < minErrorCount) [best, minErrorCount] = [{ ...market, weekdays }, errorCount];
    }
  }
  if (minErrorCount === 0) return best;
  const { dates, errorCount } = findRecurringDates(open, closed);
  if (errorCount >= minErrorCount || dates.size > open.length) return best;
  return { name: 'recurring', knownUntil: Infinity, weekdays, isHoliday: (day) => dates.has(getMonthAndDate(day)) };
}
