import { checkChoice, checkOptions, InputError } from '@gold/internal';
import { DAY, parseDate } from '../time/calendar.ts';
import { parseTimeOfDay, type TimeOfDay } from '../time/time-of-day.ts';
import { ANYWHERE_ON_EARTH } from '../time/zone.ts';
import { checkStamp, parseYearRows } from './days.ts';
import { searchSorted } from './search-sorted.ts';
import { RESCHEDULED_NOTICE_DAYS, RESCHEDULED_RELEASES, US_RELEASES } from './us-releases.ts';

/** A user's event, as plain data. */
export interface EventDefinition {
  /** Events of one kind share a name. With a built-in name, such as `cpi`, they extend its schedule. */
  name: string;
  /** `YYYY-MM-DD`. */
  date: string;
  /** A time and its zone, such as `14:15 Europe/Berlin`. */
  time: string;
  /** The event is known once this date has ended everywhere. Default: it has always been known. */
  announced?: string;
}

export interface EventOptions {
  /** Whether to include `fomc`, `payrolls` and `cpi`. Default: true. */
  usReleases?: boolean;
  events?: readonly EventDefinition[];
}

/** Instants are milliseconds since 1970 UTC. */
export interface ScheduledEvent {
  name: string;
  instant: number;
  /** The instant from which the schedule had this event, or -Infinity. */
  knownFrom: number;
}

export interface EventCalendar {
  /** Each kind of event, with the instants that start and end the years of its list. After `knownUntil` it has run out. */
  kinds: { name: string; listedFrom: number; knownUntil: number }[];
  /** The events after the instant `from`, up to and including `to`, that were known at `asOf` (default: `from`), in order. */
  listEvents(from: number, to: number, asOf?: number): ScheduledEvent[];
}

const CALLER = 'createEventCalendar';

function listUsReleases(): ScheduledEvent[] {
  return US_RELEASES.flatMap(({ name, time, dates }) => {
    const { on } = parseTimeOfDay(`${time} America/New_York`);
    const rescheduledDays = new Set(parseYearRows(RESCHEDULED_RELEASES[name] ?? ''));
    return parseYearRows(dates).map((day) => {
      const instant = on(day * DAY);
      return {
        name,
        instant,
        knownFrom: rescheduledDays.has(day) ? instant - RESCHEDULED_NOTICE_DAYS * DAY : -Infinity,
      };
    });
  });
}

function parseEvents(definitions: readonly EventDefinition[]): ScheduledEvent[] {
  if (!Array.isArray(definitions)) throw new InputError(`${CALLER}: events must be an array of { name, date, time }`);
  const times = new Map<string, TimeOfDay>();
  return definitions.map((definition: EventDefinition, i) => {
    const context = `${CALLER}: events[${i}]`;
    checkOptions(context, definition, ['name', 'date', 'time', 'announced']);
    const missing = (['name', 'date', 'time'] as const).find(
      (key) => typeof definition?.[key] !== 'string' || !definition[key],
    );
    if (missing) throw new InputError(`${context}.${missing} must be a non-empty string`);
    const { name, date, time, announced } = definition;
    try {
      const knownFrom = announced === undefined ? -Infinity : ANYWHERE_ON_EARTH.toInstant(parseDate(announced) + DAY);
      return { name, instant: times.getOrInsertComputed(time, parseTimeOfDay).on(parseDate(date)), knownFrom };
    } catch (cause) {
      throw new InputError(`${context}: ${(cause as Error).message}`, { cause });
    }
  });
}

/**
 * The scheduled US releases that move gold, with a user's own events. An event that is listed twice counts once.
 *
 * @example createEventCalendar().listEvents(Date.parse('2024-06-07T00:00Z'), Date.parse('2024-06-13T00:00Z')) // payrolls, cpi, fomc
 */
export function createEventCalendar(options: EventOptions = {}): EventCalendar {
  checkOptions(CALLER, options, ['usReleases', 'events']);
  const { usReleases = true, events: definitions = [] } = options;
  checkChoice(CALLER, 'usReleases', usReleases, [true, false]);
  const listed = [...(usReleases ? listUsReleases() : []), ...parseEvents(definitions)];
  const events = [...new Map(listed.map((event) => [`${event.instant} ${event.name}`, event])).values()];
  const instants = events.sort((a, b) => a.instant - b.instant).map(({ instant }) => instant);
  const getYear = ({ instant }: ScheduledEvent): number => new Date(instant).getUTCFullYear();
  return {
    kinds: Array.from(
      Map.groupBy(events, ({ name }) => name),
      ([name, group]) => ({
        name,
        listedFrom: Date.UTC(getYear(group[0]), 0),
        knownUntil: Date.UTC(getYear(group[group.length - 1]) + 1, 0) - 1,
      }),
    ),
    listEvents(from, to, asOf = from) {
      checkStamp('listEvents', 'from', from);
      checkStamp('listEvents', 'to', to);
      if (asOf !== Infinity) checkStamp('listEvents', 'asOf', asOf);
      return events
        .slice(searchSorted(instants, from), searchSorted(instants, to))
        .filter(({ knownFrom }) => knownFrom <= asOf);
    },
  };
}
