import { InputError } from '@gold/internal';
import { startsWithDigit } from './characters.ts';
import { getDefaultName, isKnownName, normalizeName } from './column-names.ts';
import type { Layout } from './layout.ts';
import { isMissing, looksLikeNumber } from './parse-number.ts';
import { looksLikeDate } from './parse-stamp.ts';
import type { Table } from './table.ts';

type HeadedTable = Pick<Layout, 'headers' | 'dateColumn' | 'body'>;

export interface OrderedTable {
  /** The rows, each in the column order of the first header. A later header remains as a row without values. */
  body: Table;
  /** For each column that a later header lacks, the line of that header. */
  absentColumns: Map<number, number>;
}

/** For each column of the first header, its index below a later header, or -1. */
type ColumnOrder = number[];

function isTextRow(row: string[]): boolean {
  return !row.findLast(looksLikeNumber) && !row.some(looksLikeDate);
}

/** Unlike a comment, a header repeats a name, has several usual names, or has text in each of several columns. */
function isHeader(row: string[], names: string[], width: number): boolean {
  const cells = row.filter((cell) => !isMissing(cell));
  if (cells.length < 2) return false;
  return (
    cells.some((cell) => names.includes(normalizeName(cell))) ||
    cells.filter(isKnownName).length > 1 ||
    cells.length >= Math.max(3, width)
  );
}

/** A row of articles is text too, so there only the names of the first header identify another. */
function repeatsNames(row: string[], names: string[]): boolean {
  return row.filter((cell) => cell.length < 40 && !/^\d/.test(cell) && names.includes(normalizeName(cell))).length > 1;
}

/** Matches columns by name and, where both headers have further rows with the same label, by those rows too. */
function findColumnOrder({ headers, dateColumn }: HeadedTable, block: string[][], firstRow: string[]): ColumnOrder {
  const [names = [], ...details] = headers.map((row) => row.map(normalizeName));
  const laterRows = block.map((row) => row.map(normalizeName));
  const countShared = (row: string[]): number => row.filter((name) => name !== '' && names.includes(name)).length;
  const laterNames = laterRows.reduce((best, row) => (countShared(row) > countShared(best) ? row : best));
  const pairs = [[names, laterNames]];
  for (const row of details) {
    const later = laterRows.find((other) => other !== laterNames && other[dateColumn] === row[dateColumn]);
    if (later && /ticker|symbol/.test(row[dateColumn])) pairs.push([row, later]);
  }
  const order = names.map((_, column) => {
    const isMatch = (index: number): boolean =>
      pairs.every(([first, later]) => (first[column] ?? '') === (later[index] ?? ''));
    const matches = [...laterNames.keys()].filter(isMatch);
    return matches.includes(column) ? column : matches.length === 1 ? matches[0] : -1;
  });
  if (dateColumn >= 0 && !(order[dateColumn] >= 0)) order[dateColumn] = firstRow.findIndex(looksLikeDate);
  return order;
}

/**
 * Follows the headers that appended exports leave in the middle of a table, so that every row has the column order of
 * the first header.
 *
 * @param isText whether the data is text, and not numbers
 */
export function followLaterHeaders(layout: HeadedTable, { isText = false }: { isText?: boolean } = {}): OrderedTable {
  const { body, headers, dateColumn } = layout;
  const names = (headers[0] ?? []).map(normalizeName).filter(Boolean);
  const width = (headers[0] ?? body.rows[0]).length;
  const absentColumns = new Map<number, number>();
  let block: number[] = [];
  let order: ColumnOrder | undefined;
  let laterWidth = 0;

  const rows = body.rows.map((row, i) => {
    const isUndated = !startsWithDigit(row[order?.[dateColumn] ?? dateColumn] ?? '');
    if (isUndated && (isText ? repeatsNames(row, names) : isTextRow(row))) {
      block.push(i);
      return [];
    }
    if (block.length > 0) {
      const header = block.find((index) => isHeader(body.rows[index], names, width));
      // With no first header and one column of values, there is nothing to reorder.
      if (header !== undefined && (headers.length > 0 || width > 2 || row.length > 2)) {
        const blockRows = block.map((index) => body.rows[index]);
        const found = findColumnOrder(layout, blockRows, row);
        order = Array.from({ length: width }, (_, column) => found[column] ?? -1);
        laterWidth = blockRows.reduce((widest, { length }) => Math.max(widest, length), 0);
        for (const [column, index] of order.entries())
          if (index < 0) absentColumns.getOrInsert(column, body.lines[header]);
      }
      block = [];
    }
    return order ? [...order.map((index) => row[index] ?? ''), ...row.slice(laterWidth)] : row;
  });
  return { body: { ...body, rows }, absentColumns };
}

/** Refuses a table in which a later header lacks one of `columns`. */
export function checkColumnsPresent({ absentColumns }: OrderedTable, columns: number[], names: string[] = []): void {
  const column = columns.find((index) => absentColumns.has(index));
  if (column === undefined) return;
  throw new InputError(
    `line ${absentColumns.get(column)} is another header, and none of its columns matches "${names[column] || getDefaultName(column)}"; give both parts of the file the same header`,
  );
}
