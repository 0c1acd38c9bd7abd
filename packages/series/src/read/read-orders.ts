import { InputError } from '@gold/internal';
import { isDateName, normalizeName } from './column-names.ts';
import { describeOmittedRows } from './messages.ts';
import { looksLikeNumber } from './parse-number.ts';
import { readTable } from './read-table.ts';
import { filterTable, sliceTable, type Table } from './table.ts';
import {
  type Body,
  checkTableOptions,
  createCellError,
  readIsoDates,
  readNumbers,
  type TableOptions,
} from './table-body.ts';

/** A quantity to buy on a date (`YYYY-MM-DD`), or if negative to sell. */
export interface Order {
  date: string;
  quantity: number;
}

/** Best first. `amount` comes last, since it may also mean money. */
const QUANTITY_NAMES = [
  /(^| )(quantity|qty|volume|menge)( |$)|数量/,
  /(^| )(ounces|oz|grams|g|kg|units)( |$)/,
  /^amount( |$)/,
];
const SIDE_NAME = /^(side|action|direction|type|buy sell|b s)$/;
const SIGNS = new Map(Object.entries({ buy: 1, b: 1, purchase: 1, sell: -1, s: -1, sale: -1 }));
const TOTAL_LABEL = /^(grand |sub ?)?(total|sum)( |$)/;

/** The only column whose name satisfies `predicate`, or -1. */
function findColumn(header: string[], predicate: (name: string) => boolean, meaning: string): number {
  const columns = [...header.keys()].filter((column) => predicate(normalizeName(header[column])));
  if (columns.length <= 1) return columns[0] ?? -1;
  throw new InputError(
    `the columns ${columns.map((i) => `"${header[i]}"`).join(' and ')} could each be the ${meaning}; keep one`,
  );
}

function findQuantityPattern(row: string[]): RegExp | undefined {
  return QUANTITY_NAMES.find((pattern) => row.some((cell) => pattern.test(normalizeName(cell))));
}

/** The rows below the header. Two columns without a header are the date and the quantity. */
function findBody(table: Table): Body {
  const headerRow = table.rows.findIndex(
    (row) => row.some(isDateName) && findQuantityPattern(row.filter((cell) => !isDateName(cell))),
  );
  if (headerRow >= 0) return { ...sliceTable(table, headerRow + 1), header: table.rows[headerRow] };
  if (table.rows[0]?.length === 2 && looksLikeNumber(table.rows[0][1]))
    return { ...table, header: ['date', 'quantity'] };
  throw new InputError('no header has the columns date and quantity; expected date,quantity and optionally side');
}

/** By its name, or else by a cell that says to sell, so that a sale under another heading is not read as a purchase. */
function findSideColumn({ header, rows }: Body): number {
  const named = findColumn(header, (name) => SIDE_NAME.test(name), 'side');
  if (named >= 0) return named;
  return header.findIndex((_, column) => rows.some((row) => /^(sell|sale)$/i.test(row[column] ?? '')));
}

function readSign(body: Body, row: number, sideColumn: number, quantity: number): number {
  const sign = SIGNS.get(normalizeName(body.rows[row][sideColumn] ?? ''));
  if (sign === undefined) throw createCellError(body, row, sideColumn, 'buy or sell');
  if (sign > 0 && quantity < 0) throw createCellError(body, row, sideColumn, 'sell, since the quantity is negative');
  return sign;
}

/**
 * Reads a schedule with the columns `date` and `quantity`, in any format that `readTable` reads. A sale has a negative
 * quantity, or `sell` in a column `side`. Other columns are ignored, and no unit is converted.
 */
export async function readOrders(
  content: Uint8Array | string,
  options: TableOptions = {},
): Promise<{ orders: Order[]; notes: string[] }> {
  checkTableOptions('readOrders', options);
  const all = findBody(await readTable(content, options.sheet));
  const { header } = all;
  const dateColumn = findColumn(
    header,
    header.map(normalizeName).includes('date') ? (name) => name === 'date' : isDateName,
    'date',
  );
  const quantityPattern = findQuantityPattern(header) as RegExp;
  const quantityColumn = findColumn(header, (name) => quantityPattern.test(name), 'quantity');
  const sideColumn = findSideColumn(all);
  const unitColumn = findColumn(header, (name) => name === 'unit', 'unit');
  // Any other row with a quantity is an order, so that a missing date is an error and not a smaller total.
  const isOrder = all.rows.map((row) => {
    const [date, quantity] = [row[dateColumn] ?? '', row[quantityColumn] ?? ''];
    if (!/\d/.test(date) && row.some((cell) => TOTAL_LABEL.test(normalizeName(cell)))) return false;
    return /\d/.test(quantity) || /^\W*\d/.test(date);
  });
  const body = { ...filterTable(all, (i) => isOrder[i]), header };
  if (body.rows.length === 0) throw new InputError('there is no order below the header');

  const dates = readIsoDates(body, dateColumn, options);
  const quantities = readNumbers(body, quantityColumn, options);
  const unit = body.rows[0][unitColumn] ?? '';
  const orders = body.rows.map((cells, row) => {
    const [date, quantity] = [dates[row], quantities[row]];
    if (cells.findLastIndex(Boolean) >= header.length)
      throw new InputError(`line ${body.lines[row]} has ${cells.length} cells, but the header has ${header.length}`);
    if (date === undefined) throw createCellError(body, row, dateColumn, 'a date');
    if (Number.isNaN(quantity) || /[%\p{Sc}]/u.test(cells[quantityColumn]))
      throw createCellError(body, row, quantityColumn, 'a number of units');
    if (normalizeName(cells[unitColumn] ?? '') !== normalizeName(unit))
      throw createCellError(body, row, unitColumn, 'the same in every row');
    const signed = sideColumn < 0 ? quantity : readSign(body, row, sideColumn, quantity) * Math.abs(quantity);
    return { date: date.slice(0, 10), quantity: signed };
  });
  const label = unit || header[quantityColumn];
  const notes = [
    ...describeOmittedRows(
      'no order',
      all.lines.filter((_, i) => !isOrder[i]),
    ),
    ...(normalizeName(label) === 'quantity' ? [] : [`The quantities are labelled "${label}", and are not converted.`]),
  ];
  return { orders, notes };
}
