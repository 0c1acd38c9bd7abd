import { checkChoice, checkNoOptions } from '@gold/internal';
import { DAY, parseDate } from '../time/calendar.ts';
import { AMENDMENTS, type Amendment } from './amendments.ts';
import type { Calendar } from './calendar.ts';
import { buildDailyCalendar, type TradingDays } from './daily-calendar.ts';
import { BUSINESS_WEEK, decodeDays, getDay, getYearEnd, parseYearRows } from './days.ts';
import { HOLIDAY_TABLES, LAST_TABLE_YEAR } from './holiday-tables.ts';
import { NSE_HOLIDAYS } from './nse-holidays.ts';

/** In order of rising number of holidays, so that of two that explain a file equally well, the simpler is inferred. */
export const CALENDAR_NAMES = ['spot', 'india', 'new-york', 'london', 'india-nse', 'shanghai'] as const;

export type CalendarName = (typeof CALENDAR_NAMES)[number];

type HolidayTest = TradingDays['isHoliday'];

/** Each market's holidays by rule, and any that it announces for each year. */
const MARKETS: Record<CalendarName, { table: string; listAnnounced?(): number[] }> = {
  spot: { table: HOLIDAY_TABLES.spot },
  india: { table: HOLIDAY_TABLES.india },
  'new-york': { table: HOLIDAY_TABLES.newYork },
  london: { table: HOLIDAY_TABLES.london },
  'india-nse': { table: HOLIDAY_TABLES.indiaNse, listAnnounced: () => parseYearRows(NSE_HOLIDAYS) },
  shanghai: { table: HOLIDAY_TABLES.shanghai, listAnnounced: () => decodeDays(HOLIDAY_TABLES.shanghaiAnnounced) },
};

/** A year's list appears in the last quarter of the year before. It counts as announced on 23 December. */
const LIST_NOTICE_DAYS = 8;
/** A year's list includes the last days of December, if they join its New Year holiday. */
const NEW_YEAR_DAYS = 3;

const getListYear = (day: number): number => new Date((day + NEW_YEAR_DAYS) * DAY).getUTCFullYear();

/** `isHoliday` with `amendments` applied. */
export function withAmendments(isHoliday: HolidayTest, amendments: readonly Amendment[]): HolidayTest {
  const changes = new Map(
    amendments.map(([date, state, announced = date]) => [
      getDay(parseDate(date)),
      { isClosed: state === 'closed', announcedDay: getDay(parseDate(announced)) },
    ]),
  );
  return (day, asOfDay) => {
    const change = changes.get(day);
    return change ? change.isClosed === asOfDay > change.announcedDay : isHoliday(day, asOfDay);
  };
}

function loadTradingDays(name: CalendarName): TradingDays {
  const ruleDays = new Set(decodeDays(MARKETS[name].table));
  const announced = MARKETS[name].listAnnounced?.() ?? [];
  const [firstYear, lastYear] = [announced[0], announced[announced.length - 1]].map(getListYear);
  // Where a yearly list differs from the rules, the rules hold until the list is announced.
  const announcementDays = new Map<number, number>();
  for (const day of announced.length > 0 ? ruleDays.symmetricDifference(new Set(announced)) : []) {
    const year = getListYear(day);
    if (year >= firstYear && year <= lastYear) announcementDays.set(day, getYearEnd(year - 1) - LIST_NOTICE_DAYS);
  }
  const isListed: HolidayTest = (day, asOfDay) =>
    ruleDays.has(day) !== asOfDay > (announcementDays.get(day) ?? Infinity);
  return {
    name,
    knownUntil: DAY * getYearEnd(announced.length > 0 ? lastYear : LAST_TABLE_YEAR),
    weekdays: BUSINESS_WEEK,
    isHoliday: withAmendments(isListed, AMENDMENTS[name] ?? []),
  };
}

const loadedMarkets = new Map<CalendarName, TradingDays>();

export function getTradingDays(name: CalendarName): TradingDays {
  return loadedMarkets.getOrInsertComputed(name, loadTradingDays);
}

/**
 * The daily calendar of a market: `london` (the LBMA PM fix), `new-york` (COMEX), `shanghai` (SGE), `india` (MCX),
 * `india-nse` (the stock exchanges, with their gold funds) or `spot` (the dealers' market).
 *
 * @example getCalendar('london').listNextSessions(parseDate('2024-03-28'), 2).map(formatDate) // 2024-04-02, 2024-04-03
 */
export function getCalendar(name: CalendarName): Calendar {
  checkChoice('getCalendar', 'name', name, CALENDAR_NAMES);
  checkNoOptions('getCalendar', arguments[1]);
  return buildDailyCalendar(getTradingDays(name));
}
