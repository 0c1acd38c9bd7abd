import { DAY, startOfDay } from '../time/calendar.ts';
import { buildCalendar, type Calendar } from './calendar.ts';
import { getDay, hasWeekday } from './days.ts';

/** The days on which a market opens. */
export interface TradingDays extends Pick<Calendar, 'name' | 'knownUntil'> {
  /** One bit for each weekday with sessions, from Monday. At least one is set. */
  weekdays: number;
  /** Whether `day` is a holiday, according to what was announced before `asOfDay`. */
  isHoliday(day: number, asOfDay: number): boolean;
}

function isTradingDay({ weekdays, isHoliday }: TradingDays, day: number, asOfDay: number): boolean {
  return hasWeekday(weekdays, day) && !isHoliday(day, asOfDay);
}

/** The first trading day from `day` on, searching forwards or backwards. */
export function findTradingDay(tradingDays: TradingDays, day: number, step: 1 | -1, asOfDay: number): number {
  let candidate = day;
  while (!isTradingDay(tradingDays, candidate, asOfDay)) candidate += step;
  return candidate;
}

export function buildDailyCalendar(tradingDays: TradingDays): Calendar {
  return buildCalendar(
    { name: tradingDays.name, intraday: false, knownUntil: tradingDays.knownUntil },
    {
      findNext: (stamp, asOf) => DAY * findTradingDay(tradingDays, getDay(stamp) + 1, 1, getDay(asOf)),
      findLast: (stamp, asOf) => DAY * findTradingDay(tradingDays, getDay(stamp), -1, getDay(asOf)),
      truncate: startOfDay,
    },
  );
}
