import { checkChoice, checkOptions, InputError } from '@gold/internal';
import { formatDate, formatTime, startOfDay } from '../time/calendar.ts';
import { readDates } from './date-column.ts';
import { findDecimalMark } from './decimal-mark.ts';
import { quoteCell } from './messages.ts';
import { isMissing, parseNumber } from './parse-number.ts';
import { DATE_ORDERS } from './parse-stamp.ts';
import type { ReadSeriesOptions } from './series-options.ts';
import type { Table } from './table.ts';

export type TableOptions = Pick<ReadSeriesOptions, 'sheet' | 'dateOrder' | 'decimal'>;

/** A table's rows below its header, with the names of its columns. */
export type Body = Table & { header: string[] };

export function createCellError(
  { header, rows, lines }: Body,
  row: number,
  column: number,
  expected: string,
): InputError {
  return new InputError(
    `line ${lines[row]}: column ${header[column]} must be ${expected}, got ${quoteCell(rows[row][column] ?? '')}`,
  );
}

export function readNumbers(body: Body, column: number, { decimal }: TableOptions): number[] {
  if (column < 0) return body.rows.map(() => Number.NaN);
  const mark = decimal ?? findDecimalMark(body, column);
  return body.rows.map(({ [column]: cell = '' }, row) => {
    const value = parseNumber(cell, mark);
    if (Number.isNaN(value) && !isMissing(cell)) throw createCellError(body, row, column, 'a number');
    return value;
  });
}

/** Times of day are kept only if a date has several. They are converted to UTC where they have an offset. */
export function readIsoDates(body: Body, column: number, { dateOrder }: TableOptions): (string | undefined)[] {
  if (column < 0) return [];
  const { cells, parse } = readDates(body, column, { names: body.header, dateOrder });
  const times = cells.map((cell, row) => {
    const time = parse(cell);
    if (!isMissing(cell) && !Number.isFinite(time?.stamp)) throw createCellError(body, row, column, 'a date');
    return time;
  });
  const stamps = new Set(times.flatMap((time) => time?.stamp ?? []));
  const isDaily = new Set(stamps.values().map(startOfDay)).size === stamps.size;
  return times.map((time) => {
    if (!time || isDaily) return time && formatDate(time.stamp);
    return Number.isNaN(time.offset) ? formatTime(time.stamp, time.offset) : formatTime(time.stamp - time.offset, 0);
  });
}

export function checkTableOptions(caller: string, options: TableOptions): void {
  checkOptions(caller, options, ['sheet', 'dateOrder', 'decimal']);
  if (options.dateOrder !== undefined) checkChoice(caller, 'dateOrder', options.dateOrder, DATE_ORDERS);
  if (options.decimal !== undefined) checkChoice(caller, 'decimal', options.decimal, ['.', ',']);
}
