import { checkChoice } from '@gold/internal';
import type { Series } from '../series.ts';
import { DAY } from '../time/calendar.ts';
import { formatRow } from '../time/format-row.ts';
import { periods } from '../time/periods.ts';
import { findSwapInSeries } from './swapped-dates.ts';

/** Something that looks wrong in the dates of a series, with its remedy. */
export interface DateDefect {
  kind: 'shifted dates' | 'swapped dates' | 'gap';
  message: string;
}

/** Fewer Sundays than this may be special sessions. */
const MIN_WEEKS = 10;
/** Longer than any market's holidays. */
const MIN_GAP = 14 * DAY;
/** A weekly or monthly series has a gap once at least two of its rows are missing. */
const MIN_GAP_PERIODS = 2.5;

/** Sunday to Thursday is how a market east of Greenwich looks after its midnights were read as UTC. */
function findShiftedDates({ stamps, intraday }: Series): string | undefined {
  const counts = new Array<number>(7).fill(0);
  // 1970-01-01 was a Thursday.
  for (let row = 0; row < stamps.length; row++) counts[((Math.floor(stamps[row] / DAY) % 7) + 11) % 7]++;
  const [sundays, mondays, , , , fridays] = counts;
  if (intraday || Math.min(sundays, mondays) < MIN_WEEKS || fridays > sundays / 10) return undefined;
  return (
    `The dates look one day early: ${sundays} are Sundays and ${fridays} are Fridays. ` +
    'Set shiftDays (--shift-days) to 1, or to 0 if this market does trade from Sunday to Thursday.'
  );
}

function findLongestGap(series: Series): string | undefined {
  const { stamps } = series;
  const lengths = periods(series);
  const measureGap = (row: number): number => stamps[row] - stamps[row - 1];
  const rows: number[] = [];
  for (let row = 1; row < stamps.length; row++)
    if (measureGap(row) > Math.max(MIN_GAP, MIN_GAP_PERIODS * lengths[row])) rows.push(row);
  if (rows.length === 0) return undefined;
  const row = rows.reduce((a, b) => (measureGap(b) > measureGap(a) ? b : a));
  const others = rows.length > 1 ? ` (and ${rows.length - 1} more like it)` : '';
  return `There is a gap of ${Math.round(measureGap(row) / DAY)} days from ${formatRow(series, row - 1)} to ${formatRow(series, row)}${others}.`;
}

const CHECKS: Record<DateDefect['kind'], (series: Series) => string | undefined> = {
  'shifted dates': findShiftedDates,
  'swapped dates': findSwapInSeries,
  gap: findLongestGap,
};
const KINDS = Object.keys(CHECKS) as DateDefect['kind'][];

/** Dates that are a day early, days that are swapped with months, and gaps; or only the defects in `kinds`. */
export function findDateDefects(series: Series, kinds: readonly DateDefect['kind'][] = KINDS): DateDefect[] {
  return kinds.flatMap((kind) => {
    checkChoice('findDateDefects', 'kinds', kind, KINDS);
    const message = CHECKS[kind](series);
    return message ? [{ kind, message }] : [];
  });
}
