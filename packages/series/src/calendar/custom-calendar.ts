import { checkChoice, checkOptions, InputError } from '@gold/internal';
import { parseDate } from '../time/calendar.ts';
import type { Amendment } from './amendments.ts';
import type { Calendar } from './calendar.ts';
import { buildDailyCalendar, type TradingDays } from './daily-calendar.ts';
import { CALENDAR_NAMES, type CalendarName, getTradingDays, withAmendments } from './markets.ts';

export const WEEKDAY_NAMES = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;

/** A calendar as plain data. Dates are `YYYY-MM-DD`. */
export interface CalendarDefinition {
  /** The market whose holidays apply besides `closures`. Default: none. */
  base?: CalendarName;
  /** The weekdays with sessions. Default: Monday to Friday. */
  weekdays?: readonly (typeof WEEKDAY_NAMES)[number][];
  /** A bare date has always been known. One with `announced` is known from the day after that. */
  closures?: readonly (string | { date: string; announced?: string })[];
  /** The last date for which the closures are complete. Default: that of `base`, or the end of the last closure's year if later. */
  knownUntil?: string;
}

const EARLIEST_DATE = '1600-01-01';

function checkDate(caller: string, name: string, date: string): string {
  try {
    parseDate(date);
    return date;
  } catch (cause) {
    throw new InputError(`${caller}: ${name} must be a date of the form YYYY-MM-DD, got ${JSON.stringify(date)}`, {
      cause,
    });
  }
}

export function defineTradingDays(caller: string, definition: CalendarDefinition): TradingDays {
  checkOptions(caller, definition, ['base', 'weekdays', 'closures', 'knownUntil'], { holidays: 'closures' });
  const { base, weekdays = WEEKDAY_NAMES.slice(0, 5), closures = [], knownUntil } = definition;
  if (base !== undefined) checkChoice(caller, 'base', base, CALENDAR_NAMES);
  if (!Array.isArray(weekdays) || weekdays.length === 0)
    throw new InputError(`${caller}: weekdays must be an array with at least one of ${WEEKDAY_NAMES.join(', ')}`);
  for (const weekday of weekdays) checkChoice(caller, 'weekdays', weekday, WEEKDAY_NAMES);
  if (!Array.isArray(closures)) throw new InputError(`${caller}: closures must be an array of dates`);

  const market = base && getTradingDays(base);
  const amendments = closures.map((closure, i): Amendment => {
    const entry = typeof closure === 'object' && closure !== null ? closure : { date: closure };
    checkOptions(caller, entry, ['date', 'announced']);
    const { date, announced = EARLIEST_DATE } = entry;
    return [
      checkDate(caller, `closures[${i}]`, date),
      'closed',
      checkDate(caller, `closures[${i}].announced`, announced),
    ];
  });
  const isClosure = withAmendments(() => false, amendments);
  const lastListed = amendments.reduce(
    (last, [date]) => Math.max(last, parseDate(`${date.slice(0, 4)}-12-31`)),
    market?.knownUntil ?? (amendments.length > 0 ? -Infinity : Infinity),
  );
  return {
    name: 'custom',
    knownUntil: knownUntil === undefined ? lastListed : parseDate(checkDate(caller, 'knownUntil', knownUntil)),
    weekdays: WEEKDAY_NAMES.reduce((bits, weekday, i) => bits | (Number(weekdays.includes(weekday)) << i), 0),
    isHoliday: (day, asOfDay) => isClosure(day, asOfDay) || (market?.isHoliday(day, asOfDay) ?? false),
  };
}

/**
 * A daily calendar from a list of closures, alone or on top of a market's.
 *
 * @example createCalendar({ base: 'shanghai', closures: ['2027-02-12', { date: '2027-03-01', announced: '2027-02-25' }] })
 */
export function createCalendar(definition: CalendarDefinition = {}): Calendar {
  return buildDailyCalendar(defineTradingDays('createCalendar', definition));
}
