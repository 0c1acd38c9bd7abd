/** Values by date, oldest first, with no row for a missing value. Plain data, so it can be sent to a thread. */
export interface Series {
  /** The name of the column that the values came from. */
  column: string;
  /** Each row's date and time as written, in milliseconds counted as if it were UTC. */
  stamps: Float64Array;
  /** Each stamp's written offset from UTC in milliseconds, or NaN. */
  offsets: Float64Array;
  values: Float64Array;
  /** The log of each bar's high over its low, where the values are closing prices and the file has both; else NaN. */
  ranges: Float64Array;
  /** The high and the low behind each entry of `ranges`, or NaN. They are used to check the closing prices. */
  highs?: Float64Array;
  lows?: Float64Array;
  /** Each row's line in its file, or its position in a JSON list. */
  lines: Float64Array;
  /** Whether the rows are bars shorter than a day. */
  intraday: boolean;
  /** What the reader left out or decided, in words for the user. */
  notes: string[];
}

export interface SeriesRow {
  stamp: number;
  offset: number;
  value: number;
  /** The bar's high and low as the file labels them, where `value` is its closing price. */
  high?: number;
  low?: number;
  line: number;
}

const ROW_ARRAYS = ['stamps', 'offsets', 'values', 'ranges', 'highs', 'lows', 'lines'] as const;

/** A series of `length` rows whose entries are all NaN. */
export function allocateSeries(column: string, length: number, intraday: boolean, notes: string[]): Required<Series> {
  const [stamps, offsets, values, ranges, highs, lows, lines] = ROW_ARRAYS.map(() =>
    new Float64Array(length).fill(Number.NaN),
  );
  return { column, stamps, offsets, values, ranges, highs, lows, lines, intraday, notes };
}

/** Sets a row's high, low and range from the cells that its file labels high and low. */
export function setBar(series: Required<Series>, row: number, high: number, low: number): void {
  // A bar whose high equals its low was filled in, so it has no range.
  if (!(high > 0 && low > 0) || high === low) return;
  // Some exports swap the names of the two columns.
  series.highs[row] = Math.max(high, low);
  series.lows[row] = Math.min(high, low);
  series.ranges[row] = Math.abs(Math.log(high / low));
}

/** Packs rows, which must already be in order. */
export function createSeries(column: string, rows: SeriesRow[], intraday = false, notes: string[] = []): Series {
  const series = allocateSeries(column, rows.length, intraday, notes);
  rows.forEach(({ stamp, offset, value, high = Number.NaN, low = Number.NaN, line }, i) => {
    series.stamps[i] = stamp;
    series.offsets[i] = offset;
    series.values[i] = value;
    series.lines[i] = line;
    setBar(series, i, high, low);
  });
  return series;
}

function mapRowArrays(series: Series, transform: (array: Float64Array) => Float64Array): Series {
  const entries = ROW_ARRAYS.flatMap((key) => (series[key] ? [[key, transform(series[key])]] : []));
  return { ...series, ...Object.fromEntries(entries) };
}

/** The rows from `start` up to but not including `end`. */
export function sliceSeries(series: Series, start: number, end?: number): Series {
  return mapRowArrays(series, (array) => array.slice(start, end));
}

/** The rows at `indices`, in that order. */
export function selectRows(series: Series, indices: number[]): Series {
  return mapRowArrays(series, (array) => {
    const selected = new Float64Array(indices.length);
    for (let i = 0; i < indices.length; i++) selected[i] = array[indices[i]];
    return selected;
  });
}

/** The rows whose index satisfies `predicate`. */
export function filterSeries(series: Series, predicate: (row: number) => boolean): Series {
  const indices: number[] = [];
  for (let row = 0; row < series.stamps.length; row++) if (predicate(row)) indices.push(row);
  return selectRows(series, indices);
}
