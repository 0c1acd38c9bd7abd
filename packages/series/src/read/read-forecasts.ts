import { InputError } from '@gold/internal';
import { findForecastColumns } from './forecast-columns.ts';
import { describeOmittedRows } from './messages.ts';
import { readTable } from './read-table.ts';
import { filterTable, sliceTable } from './table.ts';
import {
  type Body,
  checkTableOptions,
  createCellError,
  readIsoDates,
  readNumbers,
  type TableOptions,
} from './table-body.ts';

export type ReadForecastsOptions = TableOptions;

/** A row of a file of quantile forecasts. Dates are ISO 8601 text, and a missing number is NaN. */
export interface ForecastRecord {
  /** Empty if the file has no column of models. */
  model: string;
  /** A number of steps, or a period such as `3m`. */
  horizon: number | string;
  issued?: string;
  date: string;
  last: number;
  actual: number;
  levels: number[];
  quantiles: number[];
  /** Whether the column `protocol` says that the forecast saw the future. */
  lookAhead: boolean;
}

function readHorizon(body: Body, row: number, column: number, hasIssueDate: boolean): number | string {
  const cell = body.rows[row][column] ?? '';
  const stepCount = Number(cell.replace(/,0{1,2}$/, ''));
  if (Number.isSafeInteger(stepCount) && stepCount > 0) return stepCount;
  if (hasIssueDate && /^\d+[a-z]$/i.test(cell)) return cell.toLowerCase();
  throw createCellError(body, row, column, 'a positive integer, or with an issue date a period such as 3m');
}

/**
 * Reads a file with the columns `model,horizon,issued,date,last,actual,q0.05,...` in any order, and in any format that
 * `readTable` reads. Only `date` and one quantile are required. Other columns are ignored.
 */
export async function readForecasts(
  content: Uint8Array | string,
  options: ReadForecastsOptions = {},
): Promise<{ forecasts: ForecastRecord[]; notes: string[] }> {
  checkTableOptions('readForecasts', options);
  const table = await readTable(content, options.sheet);
  const columns = findForecastColumns(table);
  const header = table.rows[columns.headerRow];
  const rest = sliceTable(table, columns.headerRow + 1);
  // A footer, a total, a repeated header and a pending row of a forecast log have no date.
  const isData = rest.rows.map((row) => /\d/.test(row[columns.date] ?? ''));
  for (const [i, row] of rest.rows.entries()) {
    if (row.findLastIndex(Boolean) >= header.length)
      throw new InputError(`line ${rest.lines[i]} has ${row.length} cells, but the header has ${header.length}`);
    if (!isData[i] && row.includes(header[columns.date]) && row.some((cell, column) => cell !== header[column]))
      throw new InputError(
        `line ${rest.lines[i]} is a second header with other columns; save that table as its own file`,
      );
  }
  const body = { ...filterTable(rest, (i) => isData[i]), header };
  if (body.rows.length === 0) throw new InputError('there is no forecast below the header');
  const notes = describeOmittedRows(
    'no date',
    rest.lines.filter((_, i) => !isData[i]),
  );
  if (columns.horizon < 0) notes.push('There is no column horizon, so every row counts as horizon 1.');

  const [dates, issueDates] = [columns.date, columns.issued].map((column) => readIsoDates(body, column, options));
  const [lasts, actuals] = [columns.last, columns.actual].map((column) => readNumbers(body, column, options));
  const quantiles = columns.quantiles.map(({ column }) => readNumbers(body, column, options));
  const levels = columns.quantiles.map(({ level }) => level);
  const forecasts = body.rows.map((cells, row) => {
    const [date, issued] = [dates[row], issueDates[row]];
    if (date === undefined) throw createCellError(body, row, columns.date, 'a date');
    if (columns.model >= 0 && !cells[columns.model]) throw createCellError(body, row, columns.model, 'a name');
    return {
      model: cells[columns.model]?.normalize() ?? '',
      horizon: columns.horizon < 0 ? 1 : readHorizon(body, row, columns.horizon, issued !== undefined),
      issued,
      date,
      last: lasts[row],
      actual: actuals[row],
      levels,
      quantiles: quantiles.map((values) => values[row]),
      lookAhead: cells[columns.protocol] === 'look-ahead',
    };
  });
  return { forecasts, notes };
}
