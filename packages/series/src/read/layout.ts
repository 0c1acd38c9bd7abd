import { getDefaultName, isKnownName } from './column-names.ts';
import { isBarTimeColumn, isSettlementColumn, listDateCandidates, PRIMARY_WEIGHT } from './date-candidates.ts';
import { type Dates, findTimeColumn, readDates } from './date-column.ts';
import { rankHeaderRows } from './header-rows.ts';
import { checkColumnCount } from './limits.ts';
import { looksLikeNumber } from './parse-number.ts';
import { type DateOrder, looksLikeDate } from './parse-stamp.ts';
import { SAMPLE_ROWS, sliceTable, type Table } from './table.ts';

/** The positions of the dates, the names and the data in a table. */
export interface Layout {
  dateColumn: number;
  /** Other columns that could hold the date of each value, if the name of `dateColumn` does not exclude them. */
  otherDateColumns: number[];
  /** The columns that can hold a value: all but those of the date and the time. */
  valueColumns: number[];
  /** The rows above the data that have several cells, with the one that names the columns first. */
  headers: string[][];
  /** The rows from the first dated one on. */
  body: Table;
  /** What was inferred without a name to confirm it, in words for the user. */
  notes: string[];
}

export function getColumnName({ headers }: Pick<Layout, 'headers'>, column: number): string {
  return headers[0]?.[column] || getDefaultName(column);
}

export function readLayoutDates({ body, dateColumn, headers }: Layout, dateOrder?: DateOrder): Dates {
  return readDates(body, dateColumn, { names: headers[0], dateOrder });
}

/** The first rows, up to any second header, below which the columns may be in another order. */
function takeSample(rows: string[][]): string[][] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const firstData = sample.findIndex((row) => row.some(looksLikeDate) && row.some(looksLikeNumber));
  const names = new Set(sample.slice(0, Math.max(0, firstData)).flat().filter(isKnownName));
  const end = sample.findIndex(
    (row, i) => i > firstData + 1 && row.filter((cell) => names.has(cell)).length > 1 && !row.some(looksLikeNumber),
  );
  return end < 0 ? sample : sample.slice(0, end);
}

function findFirstDataRow(sample: string[][], dateColumn: number, isDated: boolean[]): number {
  // A date among the titles, such as the day of the export, has no number beside it and no dated row below.
  const hasValue = (row: string[]): boolean => row.some((cell, i) => i !== dateColumn && looksLikeNumber(cell));
  const startsData = (i: number): boolean =>
    isDated[i] && (hasValue(sample[i]) || (sample[i].length > 1 && (isDated[i + 1] ?? true)));
  let start = isDated.findIndex((_, i) => startsData(i));
  if (start < 0) start = isDated.indexOf(true);
  // A row of numbers is data even if its date is mistyped, and must not be taken for a header.
  function isMistyped(i: number): boolean {
    const cell = sample[i][dateColumn] ?? '';
    return hasValue(sample[i]) && (/^\d/.test(cell) || (i > 0 && cell !== '' && !isKnownName(cell)));
  }
  while (start > 0 && isMistyped(start - 1)) start--;
  return start;
}

/** Finds the date column, by `requested` name or number if given, and the first row of data below any titles and headers. */
export function findLayout(table: Table, requested?: string): Layout | undefined {
  const sample = takeSample(table.rows);
  const width = Math.max(0, ...sample.map((row) => row.length));
  checkColumnCount(width);
  const candidates = listDateCandidates(sample, width, requested);
  const [best] = candidates.toSorted((a, b) => b.dateCount * b.weight - a.dateCount * a.weight);
  if (!(best?.dateCount * best?.weight > 0)) return undefined;
  const start = findFirstDataRow(sample, best.column, best.isDated);
  const data = sample.slice(start);
  const columns = [...candidates.keys()];
  const dataColumns = columns.filter((column) => column !== best.column && data.some((row) => row[column]));
  const headers = rankHeaderRows(sample.slice(0, start), best.column, dataColumns);

  const others = dataColumns.filter(
    (column) => requested === undefined && candidates[column].dateCount > 0.8 * best.dateCount,
  );
  const barTimeColumns = others.filter((column) => isBarTimeColumn(data, column, best.column, headers[0]?.[column]));
  const dateColumn = barTimeColumns[0] ?? best.column;
  const hasOtherDates = (column: number): boolean =>
    new Set(data.map((row) => row[column])).size > 1 &&
    data.some((row) => looksLikeDate(row[column] ?? '') && row[column].slice(0, 10) !== row[dateColumn]?.slice(0, 10));
  let otherDateColumns =
    barTimeColumns.length > 0
      ? barTimeColumns.slice(1)
      : others.filter((column) => best.weight < PRIMARY_WEIGHT && hasOtherDates(column));
  const notes: string[] = [];
  if (
    headers.length === 0 &&
    otherDateColumns.length === 1 &&
    isSettlementColumn(data, otherDateColumns[0], dateColumn)
  ) {
    const [first, second] = [dateColumn, otherDateColumns[0]].map(getDefaultName);
    notes.push(
      `The dates are read from ${first}, since ${second} looks like settlement dates. To read those, set dateColumn (--date-column) to "${second}".`,
    );
    otherDateColumns = [];
  }

  const timeColumn = findTimeColumn(data, dateColumn, headers[0]);
  const valueColumns = columns.filter((column) => ![dateColumn, best.column, timeColumn].includes(column));
  return { dateColumn, otherDateColumns, valueColumns, headers, body: sliceTable(table, start), notes };
}
