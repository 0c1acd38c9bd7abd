import { InputError } from '@gold/internal';
import { DAY, HOUR } from './calendar.ts';

/** Converts between a zone's wall-clock stamps and instants (milliseconds since 1970 UTC). */
export interface Zone {
  /** A time that daylight saving skips or repeats is read as the later instant, which cannot be too early. */
  toInstant(stamp: number): number;
  toStamp(instant: number): number;
}

/** UTC−12, where each date ends last. */
export const ANYWHERE_ON_EARTH: Zone = {
  toInstant: (stamp) => stamp + 12 * HOUR,
  toStamp: (instant) => instant - 12 * HOUR,
};

/** A zone by its IANA name, such as `Europe/London`. Fastest when asked in rising order. */
export function createZone(name: string): Zone {
  const at = (instant: number, zone: string): Temporal.ZonedDateTime =>
    Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(zone);
  // Abbreviations are refused: to Intl, "EST" never has daylight saving and "BST" is Bangladesh.
  const unknown = new InputError(`"${name}" is not a time zone; use a name such as Europe/London or UTC`);
  if (/^(?!utc$|gmt$)[a-z]{2,4}$/i.test(name)) throw unknown;
  try {
    at(0, name);
  } catch {
    throw unknown;
  }

  // A look-up is slow, so its offset is kept for as long as it holds.
  let span = { from: 0, to: 0, offset: 0 };
  function enter(time: Temporal.ZonedDateTime): void {
    const to = time.getTimeZoneTransition('next')?.epochMilliseconds ?? Infinity;
    span = { from: time.epochMilliseconds, to, offset: time.offsetNanoseconds / 1e6 };
  }
  return {
    toStamp(instant: number): number {
      if (!(instant >= span.from && instant < span.to)) enter(at(instant, name));
      return instant + span.offset;
    },
    toInstant(stamp: number): number {
      const guess = stamp - span.offset;
      if (guess >= span.from && guess < span.to - DAY) return guess;
      const time = at(stamp, 'UTC').toPlainDateTime().toZonedDateTime(name, { disambiguation: 'later' });
      if (time.epochMilliseconds < span.from || time.epochMilliseconds >= span.to) enter(time);
      return time.epochMilliseconds;
    },
  };
}
