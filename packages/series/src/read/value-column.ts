import { InputError } from '@gold/internal';
import {
  AUXILIARY_NAME,
  CLOSE_NAMES,
  normalizeName,
  parseColumnNumber,
  RANGE_NAMES,
  VALUE_NAMES,
} from './column-names.ts';
import type { Dates } from './date-column.ts';
import { findBars } from './find-bars.ts';
import type { Bar } from './infer-bar.ts';
import { getColumnName, type Layout } from './layout.ts';
import { listChoices } from './messages.ts';
import { looksLikeNumber } from './parse-number.ts';
import { createSymbolError, listHeaderSymbols } from './select-symbol.ts';
import type { RowOptions } from './series-options.ts';
import { SAMPLE_ROWS } from './table.ts';

/** The column to read. */
export interface ValueColumn {
  column: number;
  /** The columns of each bar's high and low, if `column` is its close. Beside an open or a fix they are known only later. */
  bounds?: Bar['bounds'];
  /** Whether the numbers chose the column, because no name did. */
  isInferred: boolean;
}

const MAX_WINDOWS = 10;

function getName({ headers }: Layout, column: number): string {
  return normalizeName(headers[0]?.[column] ?? '');
}

/** Each column's number and name. The number is left out where it is another column's name. */
function listColumns(layout: Layout, columns: number[]): string {
  const names = columns.map((column) => getColumnName(layout, column));
  return listChoices(
    names,
    (name, i) => `${layout.headers[0]?.includes(String(columns[i] + 1)) ? '' : `${columns[i] + 1} `}"${name}"`,
  );
}

function requireOne(layout: Layout, matches: number[]): number {
  if (matches.length === 1) return matches[0];
  const symbols = listHeaderSymbols(layout, matches);
  if (symbols) throw createSymbolError('the table holds several instruments', symbols);
  throw new InputError(
    `cannot tell which column to read; set column (--column) to one of ${listColumns(layout, matches)}`,
  );
}

function listNumericColumns({ body, valueColumns }: Layout): number[] {
  const hasNumber = (rows: string[][], column: number): boolean =>
    rows.some((row) => looksLikeNumber(row[column] ?? ''));
  const sample = [...body.rows.slice(0, SAMPLE_ROWS), ...body.rows.slice(-SAMPLE_ROWS)];
  return valueColumns.filter((column) => hasNumber(sample, column));
}

function findRequestedColumn(layout: Layout, requested: string | number): number {
  const { headers, valueColumns } = layout;
  const text = String(requested).trim();
  const normalized = normalizeName(text);
  const tests: ((column: number) => boolean)[] = [
    (column) => headers[0]?.[column] === text,
    (column) => column === parseColumnNumber(text),
    (column) => normalized !== '' && headers.some((row) => normalizeName(row[column] ?? '') === normalized),
  ];
  const matches = tests.map((test) => valueColumns.filter(test)).find((found) => found.length > 0);
  if (matches) return requireOne(layout, matches);
  const numeric = listNumericColumns(layout);
  const remedy =
    numeric.length > 0 ? `set column (--column) to one of ${listColumns(layout, numeric)}` : 'no column holds numbers';
  throw new InputError(`there is no column "${text}"; ${remedy}`);
}

function findNamedColumn(layout: Layout, patterns: RegExp[]): number | undefined {
  const matches = patterns
    .map((pattern) => layout.valueColumns.filter((column) => pattern.test(getName(layout, column))))
    .find((found) => found.length > 0);
  return matches && requireOne(layout, matches);
}

/** Row numbers come before the dates, under no name. */
function isRowNumberColumn(layout: Layout, column: number): boolean {
  if (getName(layout, column) !== '' || column > layout.dateColumn) return false;
  const cells = layout.body.rows
    .slice(0, SAMPLE_ROWS)
    .map((row) => row[column] ?? '')
    .filter(looksLikeNumber);
  // Below a header that names the other columns, the numbers may be those of a filtered or sorted table.
  const isCounting = cells.every((cell, i) => i === 0 || Math.abs(+cell - +cells[i - 1]) === 1);
  return cells.every((cell) => /^\d+$/.test(cell)) && (isCounting || layout.headers.length > 0);
}

/** The only column of numbers that is not a row number, a volume or the like. */
function findOnlyColumn(layout: Layout, numeric: number[]): number | undefined {
  const values = numeric.filter((column) => numeric.length === 1 || !isRowNumberColumn(layout, column));
  const main = values.filter((column) => !AUXILIARY_NAME.test(getName(layout, column)));
  if (main.length === 1) return main[0];
  return values.length === 1 && !/vol|change|chg/.test(getName(layout, values[0])) ? values[0] : undefined;
}

/** The high and the low by their names, among the columns that share `column`'s instrument. */
function findNamedBounds(layout: Layout, column: number): Bar['bounds'] {
  const { headers, valueColumns } = layout;
  const [highs, lows] = RANGE_NAMES.map((pattern) => {
    const matches = valueColumns.filter((other) => pattern.test(getName(layout, other)));
    return matches.length > 1
      ? matches.filter((other) => headers.slice(1).every((row) => row[other] === row[column]))
      : matches;
  });
  return highs.length === 1 && lows.length === 1 ? [highs[0], lows[0]] : undefined;
}

/** The column requested by name or by number from 1, or else the closing price, or else the only column of numbers. */
export function findValueColumn(
  layout: Layout,
  getDates: () => Dates,
  options: RowOptions & { column?: string | number },
): ValueColumn {
  const named =
    options.column === undefined ? findNamedColumn(layout, CLOSE_NAMES) : findRequestedColumn(layout, options.column);
  const isClose = named !== undefined && CLOSE_NAMES.some((pattern) => pattern.test(getName(layout, named)));
  const namedBounds = isClose ? findNamedBounds(layout, named) : undefined;
  if (named !== undefined && namedBounds) return { column: named, bounds: namedBounds, isInferred: false };

  const numeric = listNumericColumns(layout);
  // For a named close only the bounds are sought. They need an open, and must not depend on the length of the file.
  const search = { decimal: options.decimal, maxWindows: named === undefined ? MAX_WINDOWS : 1 };
  const bars = named === undefined || numeric.length > 3 ? findBars(layout.body, getDates(), numeric, search) : [];
  const closes = bars.map(({ close }) => close).filter((close) => !AUXILIARY_NAME.test(getName(layout, close)));
  const inferred =
    named === undefined && closes.length > 0
      ? requireOne(
          layout,
          closes.sort((a, b) => a - b),
        )
      : undefined;
  const column = named ?? inferred ?? findNamedColumn(layout, VALUE_NAMES) ?? findOnlyColumn(layout, numeric);
  if (column !== undefined) {
    const isInferred = inferred !== undefined && findOnlyColumn(layout, numeric) !== inferred;
    return { column, bounds: bars.find(({ close }) => close === column)?.bounds, isInferred };
  }
  if (numeric.length === 0) throw new InputError('there is no column of numbers beside the dates');
  throw new InputError(`there is no closing price; set column (--column) to one of ${listColumns(layout, numeric)}`);
}
