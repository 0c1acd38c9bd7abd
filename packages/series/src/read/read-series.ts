import { checkChoice, checkInteger, checkOptions, InputError } from '@gold/internal';
import { orderRows } from '../order-rows.ts';
import { createSeries, type Series } from '../series.ts';
import { startOfDay } from '../time/calendar.ts';
import { isIncreasing } from '../time/row-times.ts';
import { getDefaultName, isDateName, normalizeName } from './column-names.ts';
import { checkColumnsPresent, followLaterHeaders } from './later-headers.ts';
import { findLayout, getColumnName, type Layout, readLayoutDates } from './layout.ts';
import { dropLiveRow } from './live-row.ts';
import { listChoices, quoteCell } from './messages.ts';
import { checkNightSessions } from './night-session.ts';
import { DATE_ORDERS, parseNumericStamp } from './parse-stamp.ts';
import { readRows } from './read-rows.ts';
import { readTable } from './read-table.ts';
import { selectSymbol } from './select-symbol.ts';
import type { ReadSeriesOptions } from './series-options.ts';
import type { Table } from './table.ts';
import { findUnusedColumns } from './unused-columns.ts';
import { findValueColumn } from './value-column.ts';

const FILE_OPTIONS = ['column', 'dateColumn', 'sheet', 'symbol', 'dateOrder', 'decimal', 'shiftDays'] as const;
/** The names that pandas gives these options. */
const ALIASES = {
  sheet_name: 'sheet',
  index_col: 'dateColumn',
  dayfirst: 'dateOrder',
  usecols: 'column',
  ticker: 'symbol',
};

/** The options that describe a price file, out of an object that has other keys too, such as an entry of a study. */
export function pickSeriesOptions(source: ReadSeriesOptions): ReadSeriesOptions {
  return Object.fromEntries(FILE_OPTIONS.map((name) => [name, source[name]]));
}

function checkSeriesOptions(options: ReadSeriesOptions): void {
  checkOptions('readSeries', options, [...FILE_OPTIONS, 'allowEmpty', 'allowConflicts'], ALIASES);
  if (options.dateOrder !== undefined) checkChoice('readSeries', 'dateOrder', options.dateOrder, DATE_ORDERS);
  if (options.decimal !== undefined) checkChoice('readSeries', 'decimal', options.decimal, ['.', ',']);
  if (options.shiftDays !== undefined) checkInteger('readSeries', 'shiftDays', options.shiftDays, -366, 366);
}

function isHeaderOnly({ rows }: Table): boolean {
  const hasName = (row: string[]): boolean => row.some(isDateName);
  const hasNumber = (row: string[]): boolean => row.some((cell) => /^\d/.test(cell));
  return rows.length === 0 || (rows.length <= 3 && rows.some(hasName) && !rows.some(hasNumber));
}

/** The remedy that lists the date columns, each by a name that selects no other. */
function listDateColumns(layout: Layout): string {
  const names = (layout.headers[0] ?? []).map(normalizeName);
  const isUnique = (column: number): boolean =>
    !!names[column] && names.indexOf(names[column]) === names.lastIndexOf(names[column]);
  const columns = [layout.dateColumn, ...layout.otherDateColumns].sort((a, b) => a - b);
  const choices = columns.map((column) => (isUnique(column) ? getColumnName(layout, column) : getDefaultName(column)));
  return `set dateColumn (--date-column) to one of ${listChoices(choices)}`;
}

function createNoDatesError(table: Table, requested: string | undefined): InputError {
  const { rows, lines } = table;
  if (rows[0].includes('formatVersion')) return new InputError('this is a study or a model, not a file of prices');
  const layout = requested === undefined ? undefined : findLayout(table);
  if (layout) return new InputError(`there is no column of dates named "${requested}"; ${listDateColumns(layout)}`);
  const row = Math.min(rows.length - 1, 5);
  const numeric = rows[row].findIndex((_, column) =>
    rows.slice(row, row + 20).every((cells) => parseNumericStamp(cells[column] ?? '')),
  );
  const remedy =
    numeric < 0
      ? ''
      : `. If it has spreadsheet serial days or Unix times, set dateColumn (--date-column) to "${getDefaultName(numeric)}"`;
  return new InputError(
    `there is no column of dates, such as 2024-03-28; line ${lines[row]} starts with ${quoteCell(rows[row][0] ?? '')}${remedy}`,
  );
}

/** Bars are intraday if many share their date with another. One live quote after a daily row is not enough. */
function isIntraday({ stamps }: Series): boolean {
  if (stamps.every((stamp) => stamp === startOfDay(stamp))) return false;
  const sorted = isIncreasing(stamps) ? stamps : stamps.toSorted();
  let [stampCount, dayCount] = [1, 1];
  for (let i = 1; i < sorted.length; i++) {
    if (sorted[i] !== sorted[i - 1]) stampCount++;
    if (startOfDay(sorted[i]) !== startOfDay(sorted[i - 1])) dayCount++;
  }
  return stampCount > 1.25 * dayCount;
}

/**
 * Reads one column of a price or factor file, given as bytes or as text: delimited or space-aligned text, JSON, xlsx or
 * Parquet, each of which may be inside a zip or gzip file. Title rows, the separator, the closing price, the spelling
 * of dates and numbers and the order of rows are inferred; what stays ambiguous is an error that names the option to
 * set. No row is invented, and rows without a value are left out with a note.
 *
 * @example await readSeries('Date;Close\n28.03.2024;2.214,35') // values: [2214.35]
 */
export async function readSeries(content: Uint8Array | string, options: ReadSeriesOptions = {}): Promise<Series> {
  checkSeriesOptions(options);
  const table = await readTable(content, options.sheet, (head) => findUnusedColumns(head, options));
  const initial = findLayout(table, options.dateColumn);
  if (!initial) {
    if (!isHeaderOnly(table)) throw createNoDatesError(table, options.dateColumn);
    if (!options.allowEmpty) throw new InputError('there are no rows of dates and numbers');
    return createSeries(String(options.column ?? ''), []);
  }
  if (initial.otherDateColumns.length > 0)
    throw new InputError(`several columns could hold the date of the price; ${listDateColumns(initial)}`);
  const ordered = followLaterHeaders(initial);
  const layout = selectSymbol({ ...initial, body: ordered.body }, options.symbol);
  const dates = readLayoutDates(layout, options.dateOrder);
  const value = findValueColumn(layout, () => dates, options);
  checkColumnsPresent(ordered, [value.column], layout.headers[0]);
  const name = getColumnName(layout, value.column);

  const notes = [...layout.notes];
  if (value.isInferred) notes.push(`The numbers show that "${name}" is the closing price.`);
  const series = dropLiveRow(readRows(layout, dates, value, options, notes));
  if (series.values.length === 0 && !options.allowEmpty) throw new InputError(`there are no numbers in "${name}"`);
  const intraday = isIntraday(series);
  if (intraday) checkNightSessions(series);
  return orderRows({ ...series, intraday }, options.allowConflicts);
}
