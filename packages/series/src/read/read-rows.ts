import { InputError } from '@gold/internal';
import { allocateSeries, type Series, setBar, sliceSeries } from '../series.ts';
import { DAY } from '../time/calendar.ts';
import { startsWithDigit } from './characters.ts';
import { checkColumnOrder } from './column-order.ts';
import type { Dates } from './date-column.ts';
import { findDecimalMark } from './decimal-mark.ts';
import { getColumnName, type Layout } from './layout.ts';
import { describeOmittedRows, quoteCell } from './messages.ts';
import { type DecimalMark, isMissing, parseNumber } from './parse-number.ts';
import type { RowOptions } from './series-options.ts';
import type { ValueColumn } from './value-column.ts';

/** The columns next to those of a bar, one of which is its open. */
function listAdjacentColumns(columns: number[], width: number): number[] {
  const adjacent = new Set(columns.flatMap((column) => [column - 1, column + 1]));
  return [...adjacent].filter((column) => column >= 0 && column < width && !columns.includes(column));
}

function parseColumn(rows: string[][], indices: Int32Array, column: number, decimal: DecimalMark): Float64Array {
  const values = new Float64Array(indices.length);
  for (let i = 0; i < indices.length; i++) values[i] = parseNumber(rows[indices[i]][column] ?? '', decimal);
  return values;
}

/** The rows that have a value, in the order of the file. What is left out goes into `notes`. */
export function readRows(
  layout: Layout,
  { cells, parse }: Dates,
  { column, bounds }: ValueColumn,
  options: RowOptions,
  notes: string[],
): Series {
  const { body, headers } = layout;
  const { rows, lines } = body;
  const decimal = options.decimal ?? findDecimalMark(body, column);
  const width = (headers[0] ?? rows[0]).length;
  const shift = (options.shiftDays ?? 0) * DAY;
  const lastDated = cells.findLastIndex((cell) => parse(cell) !== undefined);
  const name = getColumnName(layout, column);
  const all = allocateSeries(name, rows.length, false, notes);
  const indices = new Int32Array(rows.length);
  const [missingLines, undatedLines, swappedLines]: number[][] = [[], [], []];

  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const line = lines[i];
    const time = parse(cells[i]);
    const cell = row[column] ?? '';
    const value = parseNumber(cell, decimal);
    // A footer, a comment or a repeated header can be skipped. A price with a mistyped date cannot.
    if (!time && !startsWithDigit(cells[i]) && (Number.isNaN(value) || (i > lastDated && cells[i] !== ''))) {
      undatedLines.push(line);
    } else if (!time || Number.isNaN(time.stamp)) {
      const calendar = /^(1[34]|25)\d\d\b/.test(cells[i]) ? ' of the Gregorian calendar from 1600 to 2200' : '';
      throw new InputError(`line ${line}: ${quoteCell(cells[i])} is not a date${calendar}`);
    } else if (row.length > width && row.findLastIndex((text) => text !== '') >= width) {
      throw new InputError(
        `line ${line} has ${row.length} cells, but the table has ${width} columns; quote numbers that contain the separator`,
      );
    } else if (!Number.isNaN(value)) {
      if (bounds) {
        const high = parseNumber(row[bounds[0]] ?? '', decimal);
        const low = parseNumber(row[bounds[1]] ?? '', decimal);
        if (high < low) swappedLines.push(line);
        setBar(all, count, high, low);
      }
      all.stamps[count] = time.stamp + shift;
      all.offsets[count] = time.offset;
      all.values[count] = value;
      all.lines[count] = line;
      indices[count++] = i;
    } else if (isMissing(cell)) {
      missingLines.push(line);
    } else {
      const location = `line ${line}: ${quoteCell(cell)} in ${quoteCell(name)}`;
      throw new InputError(`${location} is not a number with "${decimal}" as its decimal mark`);
    }
  }
  const series = count < rows.length ? sliceSeries(all, 0, count) : all;
  if (bounds) {
    const otherColumns = listAdjacentColumns([column, ...bounds], width);
    checkColumnOrder(series, otherColumns, (other) => parseColumn(rows, indices.subarray(0, count), other, decimal));
  }
  notes.push(...describeOmittedRows('no value', missingLines), ...describeOmittedRows('no date', undatedLines));
  if (swappedLines.length > 0)
    notes.push(
      `Rows with the high below the low: ${swappedLines.length}, first on line ${swappedLines[0]}. They are read as swapped.`,
    );
  return series;
}
