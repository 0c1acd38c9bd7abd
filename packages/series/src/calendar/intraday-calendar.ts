import type { Series } from '../series.ts';
import { DAY } from '../time/calendar.ts';
import { createZone, type Zone } from '../time/zone.ts';
import { buildCalendar, type Calendar, type SessionRule } from './calendar.ts';
import { findTradingDay, type TradingDays } from './daily-calendar.ts';
import { getDay, getWeekday } from './days.ts';
import { inferTradingDays } from './infer-trading-days.ts';
import { searchSorted } from './search-sorted.ts';
import { inferSessionHours } from './session-hours.ts';

/** Five of each weekday outvote two early closes. */
const HOURS_WINDOW = 36 * DAY;
/** In a file stamped in UTC, a market's hours shift with the daylight saving of one of these zones. */
const MARKET_ZONES = ['America/New_York', 'Europe/London'];

/** A series' rows on one wall clock: that of its file, or that of `zone`. */
interface WallClock {
  zone?: Zone;
  stamps: Float64Array;
  /** The distinct days of `stamps`. */
  days: number[];
}

function createWallClock({ stamps: written, offsets }: Series, zone?: Zone): WallClock {
  let latest = -Infinity;
  // A wall clock repeats an hour each autumn.
  const stamps = written.map(
    (stamp, row) => (latest = Math.max(latest, zone?.toStamp(stamp - (offsets[row] || 0)) ?? stamp)),
  );
  return { zone, stamps, days: [...new Set(stamps.map(getDay))] };
}

/** Bars at a fixed step around the clock, for rows that show no daily hours. */
function createUniformRule(origin: number, step: number): SessionRule {
  const findLast = (stamp: number): number => origin + step * Math.floor((stamp - origin) / step);
  return { findLast, findNext: (stamp) => findLast(stamp) + step, truncate: (stamp) => stamp };
}

/** @param offset the UTC offset of the stamps that the rule takes and returns */
function createHoursRule(
  timesByWeekday: number[][],
  tradingDays: TradingDays,
  zone: Zone | undefined,
  offset: number,
): SessionRule {
  function findSession(stamp: number, asOf: number, step: 1 | -1): number {
    const local = zone?.toStamp(stamp - offset) ?? stamp;
    for (let day = getDay(local); ; day += step) {
      day = findTradingDay(tradingDays, day, step, getDay(asOf));
      const times = timesByWeekday[getWeekday(day)];
      const time = times[searchSorted(times, local - day * DAY) - Number(step < 0)];
      if (time === undefined) continue;
      const session = zone ? zone.toInstant(day * DAY + time) + offset : day * DAY + time;
      // In the repeated hour of autumn, the later of its two instants may lie after `stamp`.
      return step > 0 ? session : Math.min(session, stamp);
    }
  }
  return {
    findNext: (stamp, asOf) => findSession(stamp, asOf, 1),
    findLast: (stamp, asOf) => findSession(stamp, asOf, -1),
    truncate: (stamp) => stamp,
  };
}

/**
 * Returns the function that infers the calendar from the rows up to `row`, whose bars last `step` milliseconds.
 * It must be called with increasing rows, since it keeps a wall clock until another explains the rows better.
 */
export function createIntradayInference(
  series: Series,
  holidays?: TradingDays,
): (row: number, step: number) => Calendar {
  const clocks = [undefined, ...MARKET_ZONES.map(createZone)].map((zone) => createWallClock(series, zone));
  let [currentClock] = clocks;
  return (row, step) => {
    const start = searchSorted(clocks[0].stamps, clocks[0].stamps[row] - HOURS_WINDOW);
    // Without a change of daylight saving in the window, the clocks differ only by where a week's days are cut.
    const getShift = ({ stamps }: WallClock, i: number): number => stamps[i] - clocks[0].stamps[i];
    const hasTransition = clocks.some((clock) => getShift(clock, start) !== getShift(clock, row));
    const candidates = [...new Set([currentClock, ...(hasTransition ? clocks : [])])]
      .map((clock) => ({ clock, ...inferSessionHours(clock.stamps.subarray(start, row + 1)) }))
      .sort((a, b) => a.errorCount - b.errorCount);
    const [{ clock, timesByWeekday, errorCount }] = candidates;
    currentClock = clock;

    const { zone, stamps, days } = clock;
    const inferred = inferTradingDays(days, searchSorted(days, getDay(stamps[row])));
    const weekdays = timesByWeekday.reduce(
      (bits, times, i) => bits & ~(Number(times.length === 0) << i),
      inferred.weekdays,
    );
    const tradingDays = { ...(holidays ?? inferred), weekdays };
    const hasHours = weekdays !== 0 && 2 * errorCount < row - start;
    return buildCalendar(
      { name: tradingDays.name, intraday: true, knownUntil: tradingDays.knownUntil },
      hasHours
        ? createHoursRule(timesByWeekday, tradingDays, zone, series.offsets[row] || 0)
        : createUniformRule(series.stamps[row], step),
    );
  };
}
