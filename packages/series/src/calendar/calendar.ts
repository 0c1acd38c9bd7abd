import { checkInteger, InputError } from '@gold/internal';
import { checkStamp } from './days.ts';

/**
 * When a market has sessions. Arguments and results are stamps, as in `Series.stamps`: a daily session is the midnight
 * that starts its date. `asOf` is the stamp of the moment of asking. A closure is known from the day after its announcement.
 */
export interface Calendar {
  /** A name of `CALENDAR_NAMES`, or `weekdays`, `recurring`, `weekly`, `monthly` or `custom`. */
  name: string;
  /** Whether the sessions are bars shorter than a day. */
  intraday: boolean;
  /** The last date whose closures are listed, or Infinity. After it the calendar has run out, and gives estimates. */
  knownUntil: number;
  /** The `count` sessions after `stamp`. Default `asOf`: `stamp`. */
  listNextSessions(stamp: number, count: number, asOf?: number): number[];
  /** The sessions after `from`, up to and including `to`. Default `asOf`: `from`. */
  listSessions(from: number, to: number, asOf?: number): number[];
  /** The last session at or before `stamp`. Without `asOf` it knows every closure, so a forecast must pass one. */
  findLastSession(stamp: number, asOf?: number): number;
  /** Whether `stamp` is on the date of a session, or intraday the stamp of a bar. `asOf` is as in `findLastSession`. */
  isSession(stamp: number, asOf?: number): boolean;
}

/** The searches from which all of a calendar's methods follow. */
export interface SessionRule {
  /** The first session after `stamp`. */
  findNext(stamp: number, asOf: number): number;
  /** The last session at or before `stamp`. */
  findLast(stamp: number, asOf: number): number;
  /** The stamp that a session at `stamp` would have. */
  truncate(stamp: number): number;
}

const MAX_SESSION_COUNT = 1_000_000;

function checkArguments(caller: string, name: string, stamp: number, asOf: number): void {
  checkStamp(caller, name, stamp);
  if (asOf !== Infinity) checkStamp(caller, 'asOf', asOf);
}

export function buildCalendar(
  properties: Pick<Calendar, 'name' | 'intraday' | 'knownUntil'>,
  { findNext, findLast, truncate }: SessionRule,
): Calendar {
  return {
    ...properties,
    listNextSessions(stamp, count, asOf = stamp) {
      checkArguments('listNextSessions', 'stamp', stamp, asOf);
      checkInteger('listNextSessions', 'count', count, 0, MAX_SESSION_COUNT);
      const sessions: number[] = [];
      while (sessions.length < count) sessions.push(findNext(sessions.at(-1) ?? stamp, asOf));
      return sessions;
    },
    listSessions(from, to, asOf = from) {
      checkArguments('listSessions', 'from', from, asOf);
      checkStamp('listSessions', 'to', to);
      const sessions: number[] = [];
      for (let session = findNext(from, asOf); session <= to; session = findNext(session, asOf))
        if (sessions.push(session) > MAX_SESSION_COUNT)
          throw new InputError(`listSessions: from and to are more than ${MAX_SESSION_COUNT} sessions apart`);
      return sessions;
    },
    findLastSession(stamp, asOf = Infinity) {
      checkArguments('findLastSession', 'stamp', stamp, asOf);
      return findLast(stamp, asOf);
    },
    isSession(stamp, asOf = Infinity) {
      checkArguments('isSession', 'stamp', stamp, asOf);
      return findLast(stamp, asOf) === truncate(stamp);
    },
  };
}
