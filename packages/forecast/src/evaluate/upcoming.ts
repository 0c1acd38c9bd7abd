import { DAY, formatDate, startOfDay } from '@gold/series';
import { createDiagnostic } from '../diagnostics/create-diagnostic.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import type { AsOfTable } from '../study/table/as-of-table.ts';
import { countWeekdays } from '../study/table/sessions.ts';

/** A daily calendar has weekdays without a session only where it is closed. */
const PERIODIC_CALENDARS = ['weekly', 'monthly'];

/** What the calendar holds between a forecast's last price and its furthest horizon. */
export interface Upcoming {
  calendar: string;
  /** The date of each coming session, in order. */
  sessions: string[];
  /** The weekdays without a session. */
  closures: string[];
  /** `instant` is in ISO 8601, and `session` is the first session whose price follows the event. */
  events: { name: string; instant: string; session: string }[];
}

function listClosures(from: number, sessions: number[]): string[] {
  const sessionDays = new Set(sessions.map(startOfDay));
  const closures: string[] = [];
  for (let day = startOfDay(from) + DAY; day < sessions[sessions.length - 1]; day += DAY)
    if (countWeekdays(day) > countWeekdays(day - DAY) && !sessionDays.has(day)) closures.push(formatDate(day));
  return closures;
}

/** The `stepCount` sessions after the last row, and the diagnostics of any list that ends before they do. */
export function describeUpcoming(
  { sessions, stamps }: AsOfTable,
  issuedAt: number,
  stepCount: number,
): { upcoming: Upcoming; diagnostics: Diagnostic[] } {
  const row = stamps.length - 1;
  const { name, knownUntil } = sessions.calendars[row];
  const next = sessions.listNext(row, stepCount);
  const dates = next.map((stamp) => sessions.format(row, stamp));
  const instants = next.map((stamp) => sessions.getInstant(row, stamp));
  const from = sessions.isTimed ? issuedAt : sessions.getInstant(row, stamps[row]);
  const events = sessions.events.listEvents(from, instants[stepCount - 1], issuedAt).map((event) => ({
    name: event.name,
    instant: new Date(event.instant).toISOString(),
    session: dates[instants.findIndex((instant) => instant >= event.instant)],
  }));
  const endedKinds = sessions.events.kinds.filter((kind) => kind.knownUntil < next[stepCount - 1]);
  const diagnostics = [
    ...(sessions.missedCount > 0 ? [createDiagnostic('missed-sessions', { count: sessions.missedCount })] : []),
    ...(startOfDay(next[stepCount - 1]) > knownUntil
      ? [createDiagnostic('calendar-ended', { calendar: name, knownUntil: formatDate(knownUntil) })]
      : []),
    ...Array.from(
      Map.groupBy(endedKinds, (kind) => formatDate(kind.knownUntil)),
      ([date, kinds]) => createDiagnostic('events-ended', { events: kinds.map((kind) => kind.name), knownUntil: date }),
    ),
  ];
  const closures = PERIODIC_CALENDARS.includes(name) ? [] : listClosures(stamps[row], next);
  return { upcoming: { calendar: name, sessions: dates, closures, events }, diagnostics };
}
