import { InputError } from '@gold/internal';
import type { Series } from '../series.ts';
import { HOUR, startOfDay } from '../time/calendar.ts';

/**
 * Refuses intraday bars whose date is the trading day. An evening session then has the date of the next trading day,
 * and sorting would move it from before that day's morning to after its close.
 */
export function checkNightSessions({ stamps, lines }: Series): void {
  const direction = Math.sign(stamps[stamps.length - 1] - stamps[0]);
  let [reversalCount, firstLine] = [0, 0];
  for (let i = 1; i < stamps.length; i++) {
    if (direction * (stamps[i] - stamps[i - 1]) >= 0) continue;
    const [evening, morning] = direction > 0 ? [i - 1, i] : [i, i - 1];
    const day = startOfDay(stamps[evening]);
    // Any other reversal shows that the rows are simply unsorted.
    if (stamps[evening] < day + 17 * HOUR || stamps[morning] < day || stamps[morning] > day + 12 * HOUR) return;
    if (reversalCount++ === 0) firstLine = lines[evening];
  }
  if (reversalCount > 1)
    throw new InputError(
      `line ${firstLine}: an evening bar precedes the morning of its own date, so the dates are trading days; export the calendar date of each bar`,
    );
}
