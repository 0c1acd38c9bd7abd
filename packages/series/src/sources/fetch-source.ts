import { checkOptions, InputError } from '@gold/internal';
import { findDefects } from '../checks/find-defects.ts';
import { readDelimitedTable } from '../read/formats/delimited-table.ts';
import { readSeries } from '../read/read-series.ts';
import { toCsv } from '../write-csv.ts';
import { updateHeadlines } from './headlines.ts';
import { checkUserAgent } from './request.ts';
import { parseSource } from './source-name.ts';
import { type FetchOptions, updateBars } from './update-bars.ts';

export interface FetchResult {
  /** The file's new content, as CSV. */
  text: string;
  rows: number;
  added: number;
  /** The number of stored rows that the source has since changed. */
  revised: number;
  /** The date or time of its last row. */
  last?: string;
  /** Revisions that were refused, and defects in a first download, which has no stored rows to check against. */
  notes: string[];
}

const BAR_HEADER = ['date', 'close', 'high', 'low'];
const NEWS_HEADER = ['published', 'title'];

function getHeader(source: string): string[] {
  return parseSource(source).provider === 'google-news' ? NEWS_HEADER : BAR_HEADER;
}

/** The text of a source's file that has no rows yet. */
export function emptyFile(source: string): string {
  return toCsv(getHeader(source), []);
}

async function parseStoredRows(text: string, header: string[]): Promise<string[][]> {
  const table = readDelimitedTable(text.replace(/^\ufeff/, ''));
  const [storedHeader = header, ...rows] = table.rows;
  if (storedHeader.join() !== header.join()) {
    throw new InputError(
      `this file was not written by fetch (its header is not ${header.join()}), so it is unchanged; move it, or remove its source`,
    );
  }
  const datePattern = header === NEWS_HEADER ? /^\d{4}-\d\d-\d\d/ : /^\d{4}-\d\d-\d\d$/;
  const index = rows.findIndex(([date]) => !datePattern.test(date) || Number.isNaN(Date.parse(date)));
  if (index >= 0) {
    throw new InputError(
      `line ${table.lines[index + 1]}: column ${header[0]} must be an ISO 8601 date, got "${rows[index][0]}"; correct or delete that line`,
    );
  }
  // The reader refuses a close that is not a number, and a date with two values.
  if (header === BAR_HEADER && rows.length > 0) await readSeries(text, { column: 'close', allowEmpty: true });
  return rows;
}

/**
 * Updates a file from a live source such as `yahoo:GC=F`. It adds the bars that have closed, and applies the source's
 * revisions to the last two weeks of stored prices. Older rows, and all of FRED's, never change.
 *
 * @param stored the file's current text; empty at first
 * @throws SourceError if the source fails, or sends data that cannot be trusted
 */
export async function fetchSource(source: string, stored: string, options: FetchOptions = {}): Promise<FetchResult> {
  checkOptions('fetchSource', options, ['from', 'knownAt', 'now', 'baseUrl', 'timeoutMs', 'retryMs', 'userAgent']);
  checkUserAgent(options.userAgent);
  const { provider, symbol } = parseSource(source);
  const header = getHeader(source);
  const storedRows = await parseStoredRows(stored, header);
  const { rows, added, revised, notes } = await (provider === 'google-news'
    ? updateHeadlines(symbol, storedRows, options)
    : updateBars(provider, symbol, storedRows, options));
  const text = toCsv(header, rows);
  if (header === BAR_HEADER && storedRows.length === 0)
    notes.push(...findDefects(await readSeries(text)).map(({ message }) => message));
  return { text, rows: rows.length, added, revised, last: rows.at(-1)?.[0], notes };
}
