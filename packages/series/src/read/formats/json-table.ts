import { InputError } from '@gold/internal';
import type { Table } from '../table.ts';
import { findRecords, isObject } from './json-records.ts';

type Field = [name: string, cell: string];

/** The LBMA's price files hold `{ d, v: [...] }`, and name the three currencies nowhere. */
const LBMA_CURRENCIES = ['USD', 'GBP', 'EUR'];
const MAX_COLUMNS = 200;

function formatCell(value: unknown): string {
  return isObject(value) ? '' : String(value ?? '').trim();
}

/** The scalar values of a record. Those of nested objects are named by their path, such as `quote.USD.close`. */
function flattenRecord(record: Record<string, unknown>): Field[] {
  const fields: Field[] = [];
  const stack = Object.entries(record).reverse();
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [path, value] = next;
    if (!isObject(value)) {
      fields.push([path, formatCell(value)]);
    } else if (!Array.isArray(value)) {
      for (const [key, item] of Object.entries(value).reverse()) stack.push([`${path}.${key}`, item]);
    } else if (path === 'v' && 'd' in record && value.length === LBMA_CURRENCIES.length) {
      fields.push(...value.map((item, i): Field => [LBMA_CURRENCIES[i], formatCell(item)]));
    }
  }
  return fields;
}

/** A table whose first row names the keys of the records. A list of lists is taken as the rows themselves. */
export function readJsonTable(text: string): Table {
  const columns = new Map<string, number>();
  const rows: string[][] = [];
  const lines: number[] = [];
  let hasKeys = false;
  findRecords(text).forEach((record, i, records) => {
    // Each record is released once it is a row, so that a large file is not held twice.
    records[i] = undefined;
    if (!isObject(record)) return;
    hasKeys ||= !Array.isArray(record);
    const row = new Array<string>(columns.size).fill('');
    for (const [name, cell] of flattenRecord(record)) row[columns.getOrInsert(name, columns.size)] = cell;
    if (columns.size > MAX_COLUMNS) throw new InputError('the JSON is not a list of records, one for each date');
    rows.push(row);
    lines.push(i + 1);
  });
  const names = [...columns.keys()];
  rows.forEach((row, i) => {
    if (row.length < names.length) rows[i] = names.map((_, column) => row[column] ?? '');
  });
  if (hasKeys) {
    rows.unshift(names);
    lines.unshift(0);
  }
  return { rows, lines, separator: ',' };
}
