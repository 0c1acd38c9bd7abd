import { InputError } from '@gold/internal';
import {
  DAY,
  formatDate,
  formatRow,
  inferCalendar,
  parseDate,
  parseTimeOfDay,
  sliceSeries,
  startOfDay,
} from '@gold/series';
import { createDiagnostic } from '../../diagnostics/create-diagnostic.ts';
import type { Diagnostic } from '../../diagnostics/diagnostic.ts';
import type { Study } from '../study.ts';
import { cutStudy } from './cut-study.ts';
import { computeIssueTimes, getTargetSchedule } from './timing.ts';

/** Longer than any market's holidays. */
const MAX_AGE = 12 * DAY;
/** Longer than a long weekend. */
const USUAL_AGE = 4 * DAY;
/** Both ages already allow for it. */
const WEEKEND = 2 * DAY;
/** Five years of daily rows, which is all that a calendar is inferred from. */
const CALENDAR_ROWS = 1500;

/**
 * The study as it stood at a moment. A date (`2024-03-28`) means the last forecast issued by the end of that day, and a
 * time needs its offset (`2024-03-28T22:30Z`).
 */
export function studyAsOf(study: Study, moment: string): { study: Study; now: number } {
  if (
    !/^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/.test(moment) ||
    Number.isNaN(Date.parse(moment))
  ) {
    throw new InputError(`"${moment}" is neither a date (2024-03-28) nor a time with its offset (2024-03-28T22:30Z)`);
  }
  const day = parseDate(moment.slice(0, 10));
  const { issuedAt, formatIssue } = computeIssueTimes(study, getTargetSchedule(study.target));
  const timeOfDay = study.issuedAt === undefined ? undefined : parseTimeOfDay(study.issuedAt);
  if (moment.length > 10) {
    const now = Date.parse(moment);
    // Between two issue times the earlier one holds, unless a price of the target has become known since.
    const lastIssue = timeOfDay?.on(startOfDay(timeOfDay.zone.toStamp(timeOfDay.next(now + 1))) - DAY) ?? now;
    const [current, atIssue] = [now, lastIssue].map((instant) => cutStudy(study, instant));
    return {
      study: atIssue.target.series.values.length < current.target.series.values.length ? current : atIssue,
      now,
    };
  }
  const firstIssue = issuedAt.findLast((instant) => formatIssue(instant).slice(0, 10) <= moment);
  if (firstIssue === undefined) throw new InputError(`the first price comes after ${moment}`);
  return { study: cutStudy(study, timeOfDay?.on(day) ?? firstIssue), now: Math.max(firstIssue, day) };
}

export interface TargetAge {
  /** The message of `diagnostic`. */
  note: string;
  diagnostic: Diagnostic;
  /** Whether the next price is later than any holiday explains. */
  stale: boolean;
}

/**
 * Reports a target whose next price is overdue at `now`, or whose latest price is dated after it.
 *
 * @throws InputError if a date leaps into the future, which is a typing error
 */
export function targetAge({ target, calendar }: Study, now: number): TargetAge | undefined {
  const { known, periods } = getTargetSchedule(target);
  const last = known.length - 1;
  const { stamps, lines } = target.series;
  if (stamps[last] - now > 2 * DAY) {
    const diagnostic = createDiagnostic('future-target', { date: formatRow(target.series, last), line: lines[last] });
    const hasLeap = stamps.some(
      (stamp, row) => stamp > now && stamp - stamps[row - 1] > Math.max(MAX_AGE, 3 * periods[row]),
    );
    if (hasLeap) throw new InputError(`${target.file ?? 'target'}: ${diagnostic.message} Correct that date`);
    return { note: diagnostic.message, diagnostic, stale: false };
  }
  if (last < 0 || now - known[last] <= USUAL_AGE) return undefined;
  const [nextSession] = inferCalendar(sliceSeries(target.series, -CALENDAR_ROWS), { calendar }).listNextSessions(
    stamps[last],
    1,
  );
  const overdue = now - known[last] - Math.max(periods[last], nextSession - stamps[last] - WEEKEND);
  if (!(overdue > Math.max(USUAL_AGE, periods[last]))) return undefined;
  const days = Math.floor((now - known[last]) / DAY);
  const diagnostic = createDiagnostic('old-target', {
    date: formatRow(target.series, last),
    days,
    now: formatDate(now),
  });
  return { note: diagnostic.message, diagnostic, stale: overdue > Math.max(MAX_AGE, 3 * periods[last]) };
}
