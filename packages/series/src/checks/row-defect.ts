import type { Series } from '../series.ts';
import { formatRow } from '../time/format-row.ts';

/** Consecutive rows that fail a check. */
export interface RowDefect {
  /**
   * - `jump`: a step by a factor of 8 or more. `outlier`: a smaller step that is still implausible.
   * - `spike`: a step that the next row reverses. It is the only kind that is not visible on its own row.
   * - `flat`: forward-filled rows.
   * - `close`: a close far outside its bar. `unusual close`: one a little outside, in a series that has no others.
   * - `range`: a high or a low far from its close. The close itself is valid.
   */
  kind: 'jump' | 'outlier' | 'spike' | 'flat' | 'close' | 'unusual close' | 'range';
  /** The rows from `start` up to but not including `end`. */
  start: number;
  end: number;
  /** A sentence that names the line, the date and the values. */
  message: string;
}

/** A row's line and date, such as `line 159 (2024-08-07)`. */
export function describeRow(series: Series, row: number): string {
  return `line ${series.lines[row]} (${formatRow(series, row)})`;
}
