import type { Series } from '../series.ts';
import { parseDate, startOfDay } from '../time/calendar.ts';
import { estimateStepScales } from './step-scales.ts';
import { type SeriesKind, TOLERANCES, type Tolerance } from './tolerances.ts';

export interface RowCheckOptions {
  /** Default: `target`. */
  kind?: SeriesKind;
  /** Dates, as `YYYY-MM-DD`, whose rows the user has verified. They pass every check. */
  verifiedDates?: readonly string[];
  /** The first row that is used. A change of level up to this row is harmless. Default: 0. */
  firstRow?: number;
  /**
   * Whether another market confirms the move from `validRow` to `row`, of which the log change `offset` is unconfirmed:
   * `true` if it does, `false` if it contradicts it, and `undefined` if it gives no evidence.
   */
  confirmMove?(validRow: number, row: number, offset: number): boolean | undefined;
}

/** A series with what every row check needs. */
export interface Scan extends Required<Omit<RowCheckOptions, 'verifiedDates'>> {
  series: Series;
  tolerance: Tolerance;
  /** Maps a value to the scale on which changes are measured: its log, or for a factor, which may be negative, itself. */
  toLevel(value: number): number;
  levels: Float64Array;
  /** The standard deviation of the change of level into each row; NaN where it is not known yet. */
  scales: Float64Array;
  isVerified(row: number): boolean;
}

const LEVEL_FUNCTIONS: Partial<Record<SeriesKind, Scan['toLevel']>> = {
  factor: (value) => value,
  duty: (percent) => Math.log(100 + percent),
};

export function createScan(series: Series, options: RowCheckOptions): Scan {
  const { kind = 'target', verifiedDates = [], firstRow = 0, confirmMove = () => undefined } = options;
  const toLevel = LEVEL_FUNCTIONS[kind] ?? Math.log;
  const levels = series.values.map((value) => toLevel(value));
  const verified = new Set(verifiedDates.map(parseDate));
  return {
    series,
    kind,
    firstRow,
    confirmMove,
    tolerance: TOLERANCES[kind],
    toLevel,
    levels,
    // No forecast is issued from a target's first rows, so they may be checked against the rows just after them.
    scales: estimateStepScales(series, levels, kind === 'target'),
    isVerified: (row) => verified.has(startOfDay(series.stamps[row])),
  };
}
