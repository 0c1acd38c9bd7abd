import type { Series } from '../series.ts';
import { type DateDefect, findDateDefects } from './date-defects.ts';
import { findRowDefects, summarizeDefects } from './find-row-defects.ts';
import type { RowDefect } from './row-defect.ts';

/** Something that looks wrong in a series. */
export interface Defect {
  kind: DateDefect['kind'] | RowDefect['kind'];
  message: string;
}

/**
 * What looks wrong in the dates and the values of a series, with one message for each kind of defect. A positive
 * series is checked as a price to forecast, and any other as a factor.
 */
export function findDefects(series: Series): Defect[] {
  const kind = series.values.every((value) => value > 0) ? 'target' : 'factor';
  return [...findDateDefects(series), ...summarizeDefects(series, findRowDefects(series, { kind }))];
}
