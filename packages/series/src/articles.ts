import { checkOptions } from '@gold/internal';
import { DAY, startOfDay } from './time/calendar.ts';
import { SCHEDULE_OPTIONS, type ScheduleOptions } from './time/schedule.ts';
import { parseTimeOfDay } from './time/time-of-day.ts';
import { ANYWHERE_ON_EARTH, createZone } from './time/zone.ts';

/** A headline, or an article with its body. */
export interface Article {
  /** The date and time of publication as written, in milliseconds counted as if it were UTC. */
  stamp: number;
  /** The written offset from UTC in milliseconds, or NaN. */
  offset: number;
  /** False if only the date is given. */
  timed: boolean;
  title: string;
  body: string;
  /** Its line in its file, or its position in a JSON list. */
  line: number;
  label?: string;
}

/**
 * The instant at which each article became known: its stamp, or if it has only a date, `knownAt` on that date or
 * else the moment when that date has ended everywhere. It is never before a stamp that has an offset.
 */
export function publicationTimes(articles: readonly Article[], options: ScheduleOptions = {}): Float64Array {
  checkOptions('publicationTimes', options, SCHEDULE_OPTIONS);
  const { knownAt, timeZone, delayDays = 0 } = options;
  const time = knownAt === undefined ? undefined : parseTimeOfDay(knownAt);
  const zone = timeZone === undefined ? ANYWHERE_ON_EARTH : createZone(timeZone);
  const times = new Float64Array(articles.length);
  // Zones are quick only when asked in rising order.
  for (const i of [...articles.keys()].sort((a, b) => articles[a].stamp - articles[b].stamp)) {
    const { offset, timed } = articles[i];
    const stamp = articles[i].stamp + delayDays * DAY;
    if (timed) times[i] = Number.isNaN(offset) ? zone.toInstant(stamp) : stamp - offset;
    else {
      // The date may end later at the written offset than in `timeZone`.
      const dateEnd = startOfDay(stamp) + DAY;
      const writtenEnd = Number.isNaN(offset) ? -Infinity : dateEnd - offset;
      const known = time?.on(stamp) ?? Math.max(zone.toInstant(dateEnd), writtenEnd) - 1;
      // A midnight stamp may be a real time, and `knownAt` in a zone further east may precede it.
      times[i] = Number.isNaN(offset) ? known : Math.max(known, stamp - offset);
    }
  }
  return times;
}
