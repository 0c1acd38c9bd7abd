import { checkChoice, checkOptions, InputError } from '@gold/internal';
import type { Series } from '../series.ts';
import { DAY, HOUR, startOfDay } from '../time/calendar.ts';
import type { Calendar } from './calendar.ts';
import { type CalendarDefinition, defineTradingDays } from './custom-calendar.ts';
import { buildDailyCalendar, type TradingDays } from './daily-calendar.ts';
import { getDay } from './days.ts';
import { inferTradingDays } from './infer-trading-days.ts';
import { createIntradayInference } from './intraday-calendar.ts';
import { CALENDAR_NAMES, type CalendarName, getTradingDays } from './markets.ts';
import { inferPeriodicCalendar } from './periodic-calendar.ts';

export interface InferCalendarOptions {
  /** The market's holidays, if they are known. The frequency and the session hours are still inferred. */
  calendar?: CalendarName | CalendarDefinition;
}

/** The bar length is the lower median of this many gaps, as in `schedule`. */
const GAP_COUNT = 8;
const MAX_DAILY_GAP_DAYS = 4;
/** Irregular daily rows miss often, and each inference reads five years of them, so inferences have a budget. */
const INITIAL_INFERENCE_COUNT = 64;
const ROWS_PER_INFERENCE = 32;
/** After a miss, a new intraday calendar waits for this fraction of the history so far, and at most a week. */
const REFRESH_FRACTION = 1 / 4;

function getTypicalGap(times: ArrayLike<number>, row: number): number | undefined {
  const gaps = Array.from({ length: Math.min(row, GAP_COUNT) }, (_, i) => times[row - i] - times[row - i - 1]);
  return gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1];
}

function readHolidays(caller: string, { calendar }: InferCalendarOptions): TradingDays | undefined {
  if (calendar === undefined) return undefined;
  if (typeof calendar === 'object') return defineTradingDays(caller, calendar);
  checkChoice(caller, 'calendar', calendar, CALENDAR_NAMES);
  return getTradingDays(calendar);
}

function inferDailyCalendars({ stamps }: Series, holidays?: TradingDays): Calendar[] {
  const days = Array.from(stamps, getDay);
  const businessDays = holidays ?? defineTradingDays('inferCalendars', {});
  let calendar: Calendar | undefined;
  let dailyCalendar: Calendar | undefined;
  let inferenceCount = 0;
  function inferAt(row: number): Calendar {
    const gapDays = getTypicalGap(days, row) ?? 1;
    if (gapDays > MAX_DAILY_GAP_DAYS) return inferPeriodicCalendar(days, row + 1, gapDays, businessDays);
    if (dailyCalendar && inferenceCount > INITIAL_INFERENCE_COUNT + row / ROWS_PER_INFERENCE) return dailyCalendar;
    inferenceCount++;
    dailyCalendar = buildDailyCalendar(holidays ?? inferTradingDays(days, row + 1));
    return dailyCalendar;
  }
  return days.map((_, row) => {
    if (!calendar || calendar.listNextSessions(stamps[row - 1], 1)[0] !== startOfDay(stamps[row]))
      calendar = inferAt(row);
    return calendar;
  });
}

function inferIntradayCalendars(series: Series, holidays?: TradingDays): Calendar[] {
  const { stamps, offsets } = series;
  const instants = stamps.map((stamp, row) => stamp - (offsets[row] || 0));
  const inferAt = createIntradayInference(series, holidays);
  let calendar: Calendar | undefined;
  let [hasMissed, refreshInstant, delay] = [false, -Infinity, DAY];
  return Array.from(stamps, (stamp, row) => {
    hasMissed ||= calendar?.listNextSessions(stamps[row - 1], 1)[0] !== stamp;
    const hasNewOffset = (offsets[row] || 0) !== (offsets[row - 1] || 0);
    if (calendar && !hasNewOffset && !(hasMissed && instants[row] >= refreshInstant)) return calendar;
    calendar = inferAt(row, getTypicalGap(instants, row) || HOUR);
    hasMissed = false;
    // One whole day shows a change of daylight saving, so the wait starts at a day, and doubles while the misses continue.
    delay = instants[row] - refreshInstant > DAY ? DAY : Math.min(7 * DAY, 2 * delay);
    refreshInstant = instants[row] + Math.min(delay, REFRESH_FRACTION * (instants[row] - instants[0]));
    return calendar;
  });
}

function inferAll(caller: string, series: Series, options: InferCalendarOptions): Calendar[] {
  checkOptions(caller, options, ['calendar']);
  if (!(series?.stamps?.length > 0)) throw new InputError(`${caller}: series must be a Series with at least one row`);
  return (series.intraday ? inferIntradayCalendars : inferDailyCalendars)(series, readHolidays(caller, options));
}

/**
 * For each row, the calendar that this row and the earlier ones suggest. No later row affects it. A calendar is kept
 * until it fails to predict a row, so most rows share theirs, and the cost is about proportional to the rows.
 *
 * @example inferCalendars(series)[row].listNextSessions(series.stamps[row], 5)
 */
export function inferCalendars(series: Series, options: InferCalendarOptions = {}): Calendar[] {
  return inferAll('inferCalendars', series, options);
}

/** The calendar of the sessions after a series' last row: the last of `inferCalendars`. */
export function inferCalendar(series: Series, options: InferCalendarOptions = {}): Calendar {
  return inferAll('inferCalendar', series, options).at(-1) as Calendar;
}
