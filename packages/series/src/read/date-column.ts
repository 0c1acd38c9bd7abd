import { normalizeName } from './column-names.ts';
import { findDateOrder } from './date-order.ts';
import type { Stamp } from './iso-stamp.ts';
import { type DateOrder, parseNumericStamp, parseStamp } from './parse-stamp.ts';
import { SAMPLE_ROWS, type Table } from './table.ts';

/** Each row's date as text, joined with any column of times, and the function that parses it. */
export interface Dates {
  cells: string[];
  parse(cell: string): Stamp | undefined;
}

const TIME_CELL = /^\d\d?:\d\d(:\d\d)? ?([ap]m)?$/i;
const TIME_NAME = /^(time|hour|zeit|uhrzeit|heure|hora|ora|waktu|saat|czas|время|时间|時間|時刻)$/;

/** The column of times that goes with a column of bare dates, or -1. Under its name, 93000 is a time too. */
export function findTimeColumn([first]: string[][], dateColumn: number, names: string[] = []): number {
  if (first[dateColumn]?.includes(':')) return -1;
  return first.findIndex((cell, column) => {
    if (column === dateColumn) return false;
    if (TIME_NAME.test(normalizeName(names[column] ?? ''))) return TIME_CELL.test(cell) || /^\d{1,6}$/.test(cell);
    return Math.abs(column - dateColumn) === 1 && TIME_CELL.test(cell);
  });
}

/** Times written as HH, HHMM or HHMMSS lose their leading zeros in a spreadsheet, so the longest shows which it is. */
function insertColons(times: string[]): string[] {
  const longest = times.reduce((length, time) => Math.max(length, time.length), 0);
  const digits = longest + (longest % 2);
  return times.map((time) =>
    /^\d+$/.test(time)
      ? time
          .padStart(digits, '0')
          .padEnd(6, '0')
          .replace(/(..)(..)(..)/, '$1:$2:$3')
      : time,
  );
}

/** Infers the format of a column of dates. `typoShare` is the share of them that may be in the other order. */
export function readDates(
  { rows, lines }: Table,
  column: number,
  { names, dateOrder, typoShare = 0 }: { names?: string[]; dateOrder?: DateOrder; typoShare?: number },
): Dates {
  const timeColumn = findTimeColumn(rows, column, names);
  const times = timeColumn < 0 ? undefined : insertColons(rows.map((row) => row[timeColumn] ?? ''));
  const cells = rows.map((row, i) => (times ? `${row[column] ?? ''} ${times[i]}`.trim() : (row[column] ?? '')));
  const order = dateOrder ?? findDateOrder(cells, lines, typoShare);
  const sample = cells.slice(0, SAMPLE_ROWS);
  const isNumeric = 2 * sample.filter(parseNumericStamp).length > sample.filter(Boolean).length;
  return { cells, parse: isNumeric ? parseNumericStamp : (cell) => parseStamp(cell, order) };
}
