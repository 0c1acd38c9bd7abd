import type { Series } from '../series.ts';
import { formatDate, formatTime } from './calendar.ts';

/** A row's date as `YYYY-MM-DD`; for an intraday bar, with its time and any offset. */
export function formatRow(series: Series, row: number): string {
  return series.intraday ? formatTime(series.stamps[row], series.offsets[row]) : formatDate(series.stamps[row]);
}
