import { InputError } from '@gold/internal';
import {
  ANYWHERE_ON_EARTH,
  DAY,
  formatDate,
  formatRow,
  formatTime,
  parseTimeOfDay,
  pickScheduleOptions,
  type Schedule,
  schedule,
  startOfDay,
} from '@gold/series';
import type { Input, Source, Study } from '../study.ts';

/** The days from the date of a weekly or monthly bar to its end, if it is dated at its start. */
function countDaysToEnd(stamp: number, period: number): number {
  const date = new Date(stamp);
  if (period === 7 * DAY) return date.getUTCDay() <= 1 ? 5 - date.getUTCDay() : 0;
  const monthEnd = Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1, 0);
  return period === 31 * DAY && date.getUTCDate() <= 3 ? (monthEnd - stamp) / DAY : 0;
}

/**
 * The usual publication delays are for inputs: a price is known as it is set. And where an input's unclear time of day
 * is taken as late, the target's is passed over, since issuing late would let in inputs from after the next price.
 */
export function getTargetSchedule(target: Source): Schedule {
  const { series, knownAt, delayDays } = target;
  const stamps = series.intraday ? series.stamps : series.stamps.map(startOfDay);
  const timing = schedule({ ...series, stamps }, { ...pickScheduleOptions(target), delayDays: delayDays ?? 0 });
  if (series.intraday || knownAt !== undefined || delayDays !== undefined) return timing;
  let latest = -Infinity;
  const known = timing.known.map((instant, row) => {
    latest = Math.max(latest, instant + countDaysToEnd(stamps[row], timing.periods[row]) * DAY);
    return latest;
  });
  return { ...timing, known };
}

/** A duty is known as it is announced, however far apart its rows are. */
export function getInputSchedule(input: Input): Schedule {
  return schedule(input.series, {
    ...pickScheduleOptions(input),
    delayDays: input.delayDays ?? (input.role === 'duty' ? 0 : undefined),
  });
}

/** When the forecast after each of the target's rows is issued. Refuses a study that would issue one too late. */
export function computeIssueTimes(
  { target, issuedAt }: Study,
  { known, periods }: Schedule,
): { issuedAt: Float64Array; formatIssue(instant: number): string } {
  const { series, knownAt, delayDays } = target;
  const time = issuedAt === undefined ? undefined : parseTimeOfDay(issuedAt);
  const instants = time ? known.map(time.next) : known;
  const targetZone = knownAt === undefined ? ANYWHERE_ON_EARTH : parseTimeOfDay(knownAt).zone;

  // With none of these, each forecast is issued as its own bar ends, which cannot be late.
  for (let next = 1; (time || delayDays || knownAt) && next < instants.length; next++) {
    // However late it is published, a price has been set by the end of its period.
    const start = series.intraday ? series.stamps[next] : startOfDay(series.stamps[next]);
    const end = series.intraday ? known[next] - (delayDays ?? 0) * DAY : targetZone.toInstant(start + periods[next]);
    if (instants[next - 1] < Math.min(known[next], end)) continue;
    throw new InputError(
      `the forecast after ${formatRow(series, next - 1)} would be issued at ${formatTime(instants[next - 1], 0)}, ` +
        `which is not before the next price (${formatRow(series, next)}); check issuedAt, and the target's knownAt and delayDays`,
    );
  }

  const zone = time?.zone ?? targetZone;
  const formatIssue = (instant: number): string =>
    series.intraday ? formatTime(instant, 0) : formatDate(zone.toStamp(instant));
  return { issuedAt: instants, formatIssue };
}
