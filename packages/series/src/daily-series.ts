import { checkFinite, checkSameLength } from '@gold/internal';
import { orderRows } from './order-rows.ts';
import { createSeries, type Series } from './series.ts';
import { parseDate } from './time/calendar.ts';

/**
 * A series from `YYYY-MM-DD` dates in any order, and their values.
 *
 * @example dailySeries(['2024-03-28', '2024-04-02'], [2214.35, 2264.5])
 */
export function dailySeries(dates: readonly string[], values: ArrayLike<number>, column: string = 'value'): Series {
  checkFinite('dailySeries', 'values', values, 0);
  checkSameLength('dailySeries', { dates, values });
  const rows = dates.map((date, i) => ({ stamp: parseDate(date), offset: Number.NaN, value: values[i], line: i + 1 }));
  return orderRows(createSeries(column, rows));
}
