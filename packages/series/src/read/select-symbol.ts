import { InputError } from '@gold/internal';
import { normalizeName, SYMBOL_NAME } from './column-names.ts';
import { findTimeColumn } from './date-column.ts';
import { getColumnName, type Layout } from './layout.ts';
import { listChoices } from './messages.ts';
import { filterTable, SAMPLE_ROWS } from './table.ts';

const MAX_SYMBOLS = 10_000;

/** The symbols in a column, if it names one on every row, and has several that are mostly repeated. */
function listRowSymbols({ body, headers }: Layout, column: number): string[] | undefined {
  // Under its usual names a symbol may be a number. Elsewhere numbers are values.
  const isNamed = SYMBOL_NAME.test(normalizeName(headers[0]?.[column] ?? ''));
  const symbols = new Set<string>();
  for (const row of body.rows) {
    const cell = row[column] ?? '';
    if (cell !== '' && !isNamed && !/\p{L}/u.test(cell)) return undefined;
    if (cell !== '' && symbols.add(cell).size > MAX_SYMBOLS) return undefined;
  }
  return symbols.size > 1 && (isNamed || 2 * symbols.size <= body.rows.length) ? [...symbols] : undefined;
}

/** The first column that holds several instruments, in a table whose dates repeat. */
function findSymbolColumn(layout: Layout): { column: number; symbols: string[] } | undefined {
  const { body, dateColumn } = layout;
  const timeColumn = findTimeColumn(body.rows, dateColumn, layout.headers[0]);
  for (const column of layout.valueColumns) {
    const symbols = listRowSymbols(layout, column);
    if (!symbols) continue;
    // A column that changes over time, such as the front contract or a weekday, does not split the table.
    const symbolByTime = new Map<string, string>();
    const hasSharedTime = body.rows.some(
      (row) =>
        /\d/.test(row[dateColumn] ?? '') &&
        symbolByTime.getOrInsert(`${row[dateColumn]} ${row[timeColumn]}`, row[column]) !== row[column],
    );
    if (hasSharedTime) return { column, symbols };
  }
  return undefined;
}

/** The symbols of a header row that tells `columns` apart although they share a name, as yfinance's `Ticker` row does. */
export function listHeaderSymbols({ headers }: Layout, columns: number[]): string[] | undefined {
  const [names, ...details] = headers.map((row) => columns.map((column) => row[column] ?? ''));
  if (new Set(names).size > 1) return undefined;
  return details.find((cells) => !cells.includes('') && new Set(cells).size === cells.length);
}

export function createSymbolError(subject: string, symbols: string[]): InputError {
  return new InputError(`${subject}; set symbol (--symbol) to one of ${listChoices(symbols)}`);
}

/** The columns of one instrument, whose symbol is in a header row of its own or is a part of their names. */
function selectColumns(layout: Layout, symbol: string): Layout | undefined {
  const { headers, body } = layout;
  const sample = [...body.rows.slice(0, SAMPLE_ROWS), ...body.rows.slice(-SAMPLE_ROWS)];
  const used = layout.valueColumns.filter((column) => sample.some((row) => row[column]));
  const fullRows = headers.filter((row, i) => i === 0 || used.every((column) => row[column]));
  const escaped = RegExp.escape(symbol);
  const patterns = [new RegExp(`^${escaped}$`, 'u'), new RegExp(`^${escaped}$`, 'iu')];
  for (const pattern of patterns) {
    const valueColumns = layout.valueColumns.filter((column) =>
      fullRows.some((row) => pattern.test(row[column] ?? '')),
    );
    if (valueColumns.length > 0) return { ...layout, valueColumns };
  }
  const part = new RegExp(`(?<![\\p{L}\\p{N}=^])${escaped}(?![\\p{L}\\p{N}=])`, 'iu');
  const valueColumns = layout.valueColumns.filter((column) => part.test(headers[0]?.[column] ?? ''));
  if (valueColumns.length > 0) {
    const names = headers[0].map((name) => name.replace(part, '').replace(/^[\s'"(),._:-]+|[\s'"(),._:-]+$/g, ''));
    return { ...layout, valueColumns, headers: [names, ...headers] };
  }
  // A title that names the symbol applies to the whole table.
  return headers.some((row) => row.some((cell) => patterns[1].test(cell))) ? layout : undefined;
}

/** The rows or the columns of one instrument. Without `symbol`, a long table of several is an error that lists them. */
export function selectSymbol(layout: Layout, symbol: string | undefined): Layout {
  const found = findSymbolColumn(layout);
  if (symbol === undefined) {
    if (!found) return layout;
    throw createSymbolError(`"${getColumnName(layout, found.column)}" holds several instruments`, found.symbols);
  }
  const requested = String(symbol).trim();
  const selected = found ? undefined : selectColumns(layout, requested);
  if (selected) return selected;

  const isExact = found?.symbols.includes(requested);
  const isMatch = (cell: string | undefined): boolean =>
    isExact ? cell === requested : cell?.toLowerCase() === requested.toLowerCase();
  const { rows } = layout.body;
  const body = filterTable(layout.body, (i) => (found ? isMatch(rows[i][found.column]) : rows[i].some(isMatch)));
  if (body.rows.length > 0) return { ...layout, body };
  const groups = Map.groupBy(layout.valueColumns, (column) => getColumnName(layout, column));
  const repeated = [...groups.values()].find((columns) => columns.length > 1);
  const symbols = found?.symbols ?? (repeated && listHeaderSymbols(layout, repeated));
  if (symbols) throw createSymbolError(`no ${found ? 'row' : 'column'} has the symbol "${requested}"`, symbols);
  throw new InputError(`no row or column has the symbol "${requested}"; leave out symbol (--symbol)`);
}
