import { InputError } from '@gold/internal';
import { readTable, toCsv } from '@gold/series';
import type { LossSettings } from '../evaluate/scores/losses.ts';

/** One row of a forecast log. */
export interface LogEntry {
  model: string;
  horizon: number;
  issued: string;
  lastDate: string;
  last: number;
  date?: string;
  actual?: number;
  pinball?: number;
  quantiles: number[];
  /** The target's prices just before `lastDate`, which identify its series. Empty in a row of version 1. */
  earlierPrices: [date: string, price: number][];
}

const LEADING_COLUMNS = ['model', 'horizon', 'issued', 'lastDate', 'last', 'date', 'actual', 'pinball'];
/** Version 1 of the format lacks this last column. */
const PRICES_COLUMN = 'earlierPrices';

function createHeader(levels: number[]): string[] {
  return [...LEADING_COLUMNS, ...levels.map((level) => `q${level}`), PRICES_COLUMN];
}

function parseEntry(
  row: Record<string, string>,
  { quantiles: levels, transform }: LossSettings,
  line: number,
): LogEntry {
  function createError(column: string, expected: string): InputError {
    return new InputError(
      `line ${line}: column ${column} must be ${expected}, got "${row[column]}"; correct or delete that line`,
    );
  }
  function parseNumber(column: string, text = row[column]): number {
    const isSigned = transform === 'difference' && column !== 'horizon';
    if (text.trim() !== '' && Number.isFinite(Number(text)) && (isSigned || Number(text) > 0)) return Number(text);
    throw createError(column, isSigned ? 'a number' : 'a positive number');
  }
  function checkDate(column: string): string {
    if (/^\d{4}-\d\d-\d\d/.test(row[column])) return row[column];
    throw createError(column, 'a date of the form YYYY-MM-DD');
  }
  return {
    model: row.model,
    horizon: parseNumber('horizon'),
    issued: checkDate('issued'),
    lastDate: checkDate('lastDate'),
    last: parseNumber('last'),
    date: row.date || undefined,
    actual: row.actual ? parseNumber('actual') : undefined,
    quantiles: levels.map((level) => parseNumber(`q${level}`)),
    earlierPrices: (row[PRICES_COLUMN].match(/\S+/g) ?? []).map((item) => {
      const [date, price = ''] = item.split('=');
      return [date, parseNumber(PRICES_COLUMN, price)];
    }),
  };
}

/** Parses a log of the settings' quantiles, in either version. An empty text is a log with no rows. */
export async function parseLog(text: string, settings: LossSettings): Promise<LogEntry[]> {
  if (text.trim() === '') return [];
  const header = createHeader(settings.quantiles);
  const { rows, lines } = await readTable(text);
  if (![header.join(), header.slice(0, -1).join()].includes(rows[0]?.join())) {
    throw new InputError(
      `this is not a log of these quantiles, whose header is ${header.join()}; it is unchanged, so choose another file`,
    );
  }
  return rows.slice(1).map((cells, i) => {
    const line = lines[i + 1];
    if (cells.length > rows[0].length)
      throw new InputError(`line ${line} has ${cells.length} cells, but the header has ${rows[0].length}`);
    return parseEntry(Object.fromEntries(header.map((column, j) => [column, cells[j] ?? ''])), settings, line);
  });
}

export function serializeLog(entries: LogEntry[], levels: number[]): string {
  const rows = entries.map((entry) => [
    ...[entry.model, entry.horizon, entry.issued, entry.lastDate, entry.last],
    ...[entry.date ?? '', entry.actual ?? '', entry.pinball ?? '', ...entry.quantiles],
    entry.earlierPrices.map((pair) => pair.join('=')).join(' '),
  ]);
  return toCsv(createHeader(levels), rows);
}
