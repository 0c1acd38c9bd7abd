import type { Dates } from './date-column.ts';
import { findShownDecimalMark } from './decimal-mark.ts';
import { type Bar, inferBars } from './infer-bar.ts';
import { type DecimalMark, parseNumber } from './parse-number.ts';
import { SAMPLE_ROWS, type Table } from './table.ts';

/** The search costs the cube of the column count, and a wider table holds many series anyway. */
const MAX_COLUMNS = 24;

/** Old rows often have only a close, which is repeated as the open, the high and the low, or stands alone. */
function isInformative(cells: string[]): boolean {
  const filled = cells.filter((cell) => /[1-9]/.test(cell));
  return (
    filled.length >= (cells.length > 4 ? 3 : 2) &&
    !filled.some((cell) => filled.filter((other) => other === cell).length >= 4)
  );
}

/** The first index of each window in which most rows are informative, oldest first and ever further apart. */
function* listWindows(rows: string[][], columns: number[], isNewestFirst: boolean): Generator<number> {
  let stride = 1;
  for (let offset = 0; offset < rows.length; offset += stride * SAMPLE_ROWS) {
    const start = isNewestFirst ? Math.max(0, rows.length - offset - SAMPLE_ROWS) : offset;
    const window = rows.slice(start, start + SAMPLE_ROWS);
    if (2 * window.filter((row) => isInformative(columns.map((column) => row[column] ?? ''))).length <= window.length)
      continue;
    yield start;
    stride = Math.ceil(1.5 * stride);
  }
}

/**
 * The price bars that the numbers in `columns` form. The oldest rows that show any decide, so that appending to a long
 * file cannot change how it is read.
 *
 * @param maxWindows how many windows of rows to try
 */
export function findBars(
  { rows }: Table,
  { cells, parse }: Dates,
  columns: number[],
  { decimal, maxWindows }: { decimal?: DecimalMark; maxWindows: number },
): Bar[] {
  if (columns.length < 2 || columns.length > MAX_COLUMNS) return [];
  const getStamp = (cell: string = ''): number => parse(cell)?.stamp ?? Number.NaN;
  const isDated = (cell: string): boolean => !Number.isNaN(getStamp(cell));
  const isNewestFirst = getStamp(cells.find(isDated)) > getStamp(cells.findLast(isDated));

  function inferFromWindow(start: number): Bar[] {
    const window = rows
      .slice(start, start + SAMPLE_ROWS)
      .map((row, i) => ({ row, stamp: getStamp(cells[start + i]) }))
      .filter(({ stamp }) => !Number.isNaN(stamp))
      .sort((a, b) => a.stamp - b.stamp)
      .map(({ row }) => row);
    const matrix = columns.map((column) => {
      const mark = decimal ?? findShownDecimalMark(window, [column]) ?? findShownDecimalMark(window, columns) ?? '.';
      return window.map((row) => parseNumber(row[column] ?? '', mark));
    });
    return inferBars(matrix);
  }
  const bars = listWindows(rows, columns, isNewestFirst)
    .take(maxWindows)
    .map(inferFromWindow)
    .find(({ length }) => length > 0);
  return (bars ?? []).map(({ close, bounds }) => ({
    close: columns[close],
    bounds: bounds && [columns[bounds[0]], columns[bounds[1]]],
  }));
}
