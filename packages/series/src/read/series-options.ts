import type { DecimalMark } from './parse-number.ts';
import type { DateOrder } from './parse-stamp.ts';

export interface RowOptions {
  /** Needed only when every date could be read both ways. */
  dateOrder?: DateOrder;
  /** Needed only when every number could be read both ways. */
  decimal?: DecimalMark;
  /** Days to add to every date, for a file whose dates are known to be off. */
  shiftDays?: number;
}

export interface ReadSeriesOptions extends RowOptions {
  /** The column of values, by name or by number from 1. Default: the closing price, or the only column of numbers. */
  column?: string | number;
  /** The column of dates, by name or by number from 1. Needed only when there are several. */
  dateColumn?: string;
  /** The sheet of a workbook, or the file in a zip archive. Needed only when several have dates. */
  sheet?: string;
  /** The instrument to take from a table that has several, in rows or in columns. */
  symbol?: string;
  /** Whether a header with no rows gives an empty series instead of an error. */
  allowEmpty?: boolean;
  /** Whether one date with two values gives a note instead of an error. For looking at a file, not for forecasting. */
  allowConflicts?: boolean;
}
