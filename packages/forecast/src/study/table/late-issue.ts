import { DAY, parseTimeOfDay } from '@gold/series';
import type { Study } from '../study.ts';
import { countWeekdays, type Sessions } from './sessions.ts';
import { getInputSchedule } from './timing.ts';

/** A target that lacks more of its calendar's sessions than this is out of date, and not closed. */
const MAX_MISSED_SESSIONS = 10;

export interface LateIssue {
  instant: number;
  /** The weekdays of the closure that the lead has already traded. */
  weekdayCount: number;
  /** The sessions of the calendar that have passed without a price. They are taken for a closure that nobody foresaw. */
  missedCount: number;
}

/**
 * While the target's market is shut, the latest issue time that the lead's data has reached.
 *
 * @param firstIssue the issue time that follows the target's last price
 */
export function findLateIssue(
  { target, inputs = {}, issuedAt }: Study,
  sessions: Sessions,
  firstIssue: number,
): LateIssue | undefined {
  const lead = Object.values(inputs).find(({ role }) => role === 'lead');
  const row = target.series.stamps.length - 1;
  if (!lead || issuedAt === undefined || !sessions.isTimed || row < 0) return undefined;
  const { known, observed } = getInputSchedule(lead);
  const leadRow = known.length - 1;
  if (leadRow < 0 || known[leadRow] <= firstIssue) return undefined;
  const instant = parseTimeOfDay(issuedAt).next(known[leadRow]);
  const missedCount = sessions
    .listNext(row, MAX_MISSED_SESSIONS + 1)
    .findIndex((stamp) => sessions.getInstant(row, stamp) > instant);
  if (missedCount < 0) return undefined;
  const stamp = target.series.stamps[row];
  const dayCount = Math.max(0, Math.round((observed[leadRow] - firstIssue) / DAY));
  return { instant, missedCount, weekdayCount: countWeekdays(stamp + dayCount * DAY) - countWeekdays(stamp) };
}

/** The sessions without the first `missedCount` that follow `lastRow`. */
export function skipMissedSessions(sessions: Sessions, lastRow: number, missedCount: number): Sessions {
  if (missedCount === 0) return sessions;
  return {
    ...sessions,
    missedCount,
    listNext: (row, count) =>
      row === lastRow ? sessions.listNext(row, count + missedCount).slice(missedCount) : sessions.listNext(row, count),
  };
}
