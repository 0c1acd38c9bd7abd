import { DAY, startOfDay } from '../time/calendar.ts';
import { DATE_NAME, normalizeName, PRIMARY_DATE_NAME, parseColumnNumber } from './column-names.ts';
import { looksLikeNumber } from './parse-number.ts';
import { looksLikeDate, parseNumericStamp, parseStamp } from './parse-stamp.ts';

/** The evidence that a column holds the dates of a table. */
export interface DateCandidate {
  column: number;
  /** For each sampled row, whether its cell has the form of a date. */
  isDated: boolean[];
  /** The number of possible dates. Those of another calendar, such as 1403/01/08, count for almost nothing. */
  dateCount: number;
  /** The weight of the column's name, from 0 to `PRIMARY_WEIGHT`. */
  weight: number;
}

/** The weight of a column that is requested, or whose name is unambiguous. */
export const PRIMARY_WEIGHT: number = 2;
/** Unix seconds, or a finer unit, from 2001 to 2033. No price or volume has this form in every row. */
const UNIX_TIME = /^1\d{9}(\d{3}){0,3}$/;
const RECORD_TIME_NAME = /updat|creat|modif|load|fetch|insert|publish|更新|发布/;

function readStamp(cell: string | undefined = ''): number {
  const stamp = parseStamp(cell, 'dmy')?.stamp ?? Number.NaN;
  return Number.isNaN(stamp) ? (parseStamp(cell, 'mdy')?.stamp ?? Number.NaN) : stamp;
}

/** Whether the cells below the first are Unix times that only rise or only fall. */
function isUnixTimeColumn(cells: string[]): boolean {
  const times = cells.slice(UNIX_TIME.test(cells[0]) ? 0 : 1);
  if (times.length < 2 || !times.every((cell) => UNIX_TIME.test(cell))) return false;
  return [1, -1].some((direction) => times.every((time, i) => i === 0 || direction * (+time - +times[i - 1]) > 0));
}

/** Scores each column of `sample`. Bare numbers count as dates only below a name, on request, or as leading Unix times. */
export function listDateCandidates(sample: string[][], width: number, requested?: string): DateCandidate[] {
  const columns = Array.from({ length: width }, (_, column) => sample.map((row) => row[column] ?? ''));
  const isName = (cell: string): boolean =>
    requested === undefined
      ? cell.length < 40 && !/^[\d.,/: -]*$/.test(cell) && DATE_NAME.test(normalizeName(cell))
      : cell !== '' && normalizeName(cell) === normalizeName(requested);
  let nameRows = columns.map((cells) => cells.findIndex(isName));
  const number = requested === undefined ? -1 : parseColumnNumber(requested);
  // A cell of data can equal the number, so the number comes first.
  if (number >= 0) nameRows = nameRows.map(() => -1);

  return columns.map((cells, column) => {
    const nameRow = nameRows[column];
    const isNumeric = nameRow >= 0 || column === number || (column === 0 && isUnixTimeColumn(cells));
    const isNumericDate = cells.map((cell, i) => isNumeric && i > nameRow && !!parseNumericStamp(cell));
    const isDated = cells.map((cell, i) => isNumericDate[i] || looksLikeDate(cell));
    const dateCount = cells.reduce(
      (count, cell, i) => count + (!isDated[i] ? 0 : isNumericDate[i] || !Number.isNaN(readStamp(cell)) ? 1 : 0.001),
      0,
    );
    if (requested !== undefined)
      return { column, isDated, dateCount, weight: nameRow >= 0 || column === number ? PRIMARY_WEIGHT : 0 };
    const weight = nameRow < 0 ? 1 : PRIMARY_DATE_NAME.test(normalizeName(cells[nameRow])) ? PRIMARY_WEIGHT : 1.5;
    return { column, isDated, dateCount, weight };
  });
}

/**
 * Whether `column` has the date and time of each bar, where `dayColumn` has only the trading day that several bars of
 * one instrument share. An evening session belongs to the next trading day, so the two dates can differ.
 */
export function isBarTimeColumn(rows: string[][], column: number, dayColumn: number, name: string = ''): boolean {
  const pairs = rows
    .map((row) => [readStamp(row[column]), readStamp(row[dayColumn])])
    .filter((pair) => !pair.some(Number.isNaN));
  const isTimeNearDay = ([time, day]: number[]): boolean => day === startOfDay(day) && Math.abs(time - day) < 12 * DAY;
  if (RECORD_TIME_NAME.test(normalizeName(name)) || !pairs.every(isTimeNearDay)) return false;
  if (pairs.every(([time]) => time === startOfDay(time))) return false;
  const countDistinct = (dateColumn: number): number =>
    new Set(
      rows.map((row) =>
        [row[dateColumn], ...row.filter((cell) => !looksLikeNumber(cell) && !looksLikeDate(cell))].join('\t'),
      ),
    ).size;
  return countDistinct(column) > 1.25 * countDistinct(dayColumn);
}

/**
 * Whether `column` holds settlement dates: each a few days after the row's own date, and most of them after the next
 * row's date too. The end of a period never is.
 */
export function isSettlementColumn(rows: string[][], column: number, dateColumn: number): boolean {
  const pairs = rows.map((row) => [readStamp(row[dateColumn]), readStamp(row[column])]).sort(([a], [b]) => a - b);
  const overlapCount = pairs.filter(([date], i) => i > 0 && pairs[i - 1][1] > date).length;
  return pairs.every(([date, later]) => later > date && later <= date + 7 * DAY) && 2 * overlapCount >= pairs.length;
}
