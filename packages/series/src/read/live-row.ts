import { type Series, sliceSeries } from '../series.ts';
import { DAY, formatDate, startOfDay } from '../time/calendar.ts';

/** The number of regular bars that must precede a live row. */
const MIN_BARS = 4;

function getMonthIndex(stamp: number): number {
  const date = new Date(stamp);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

/** The period of `bars`, if each is dated by its first day and `stamp` falls inside the last. */
function findEnclosingPeriod(bars: number[], stamp: number): 'week' | 'month' | undefined {
  const days = bars.map(startOfDay);
  const last = days[days.length - 1];
  const hasOwnTime = stamp - startOfDay(stamp) !== bars[bars.length - 1] - last;
  // Weeks are dated by their Monday, or by their Sunday; other weekdays date a week by its end.
  const weekday = new Date(last).getUTCDay();
  const isWeekly = days.every((day, i) => i === 0 || day - days[i - 1] === 7 * DAY);
  if (isWeekly && stamp < last + (hasOwnTime ? 7 : 5) * DAY && (weekday === 1 || (weekday === 0 && hasOwnTime)))
    return 'week';
  const isMonthly = days.every(
    (day, i) => new Date(day).getUTCDate() === 1 && getMonthIndex(day) === getMonthIndex(days[0]) + i,
  );
  return isMonthly && getMonthIndex(stamp) === getMonthIndex(last) ? 'month' : undefined;
}

/**
 * The rows without a last one that repeats the current week or month. Yahoo appends the latest quote to weekly and
 * monthly bars as a row of its own, which would count as one more period.
 */
export function dropLiveRow(series: Series): Series {
  const { stamps, lines } = series;
  if (stamps.length <= MIN_BARS) return series;
  const isNewestFirst = stamps[0] > stamps[stamps.length - 1];
  const bars = [...(isNewestFirst ? stamps.slice(0, MIN_BARS + 1).reverse() : stamps.slice(-MIN_BARS - 1))];
  const [lastBar, live] = bars.slice(-2);
  const period = live > lastBar && findEnclosingPeriod(bars.slice(0, -1), live);
  if (!period) return series;
  series.notes.push(
    `Line ${lines.at(isNewestFirst ? 0 : -1)} is left out: it is a quote from inside the ${period} of ${formatDate(lastBar)}, which has its own row.`,
  );
  return isNewestFirst ? sliceSeries(series, 1) : sliceSeries(series, 0, -1);
}
