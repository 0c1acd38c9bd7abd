import { InputError } from '@gold/internal';
import { DAY, HOUR, MINUTE, startOfDay } from './calendar.ts';
import { createZone, type Zone } from './zone.ts';

/** A daily moment, such as a market's close. */
export interface TimeOfDay {
  zone: Zone;
  /** Its instant on the date of a stamp. */
  on(stamp: number): number;
  /** Its first instant at or after another. */
  next(instant: number): number;
}

/** Reads a time and a zone, such as `15:30 Europe/London`. */
export function parseTimeOfDay(text: string): TimeOfDay {
  const [, hours, minutes, name] = /^([01]?\d|2[0-3]):([0-5]\d)\s+(\S+)$/.exec(text.trim()) ?? [];
  if (!name) throw new InputError(`"${text}" is not a 24-hour time and a zone, such as "15:30 Europe/London"`);
  const zone = createZone(name);
  const on = (stamp: number): number => zone.toInstant(startOfDay(stamp) + +hours * HOUR + +minutes * MINUTE);
  function next(instant: number): number {
    const today = zone.toStamp(instant);
    const first = on(today);
    return first >= instant ? first : on(today + DAY);
  }
  return { zone, on, next };
}
