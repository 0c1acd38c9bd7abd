/** The rows from `start` up to but not including `end`. */
export interface RowRange {
  start: number;
  end: number;
}
