import { checkChoice, checkOptions, InputError } from '@gold/internal';
import type { Article } from '../articles.ts';
import { MINUTE, startOfDay } from '../time/calendar.ts';
import { readDates } from './date-column.ts';
import { checkColumnsPresent, followLaterHeaders } from './later-headers.ts';
import { describeOmittedRows } from './messages.ts';
import { findNewsLayout } from './news-columns.ts';
import { DATE_ORDERS, type DateOrder } from './parse-stamp.ts';
import { readTable } from './read-table.ts';

export interface ReadNewsOptions {
  /** The columns by name or by number from 1, where they do not have the usual names. */
  dateColumn?: string;
  textColumn?: string;
  dateOrder?: DateOrder;
  /** The sheet of a workbook, or the file in a zip archive. Needed only when several have dates. */
  sheet?: string;
}

export interface News {
  /** In the order of the file. */
  articles: Article[];
  /** What the reader left out, in words for the user. */
  notes: string[];
}

const OPTIONS = ['dateColumn', 'textColumn', 'dateOrder', 'sheet'] as const;
/** A file of thousands of articles may have a few dates that are possible only in the other order. They are typos. */
const TYPO_SHARE = 0.01;

/** The options that describe a news file, out of an object that has other keys too, such as an entry of a study. */
export function pickNewsOptions(source: ReadNewsOptions): ReadNewsOptions {
  return Object.fromEntries(OPTIONS.map((name) => [name, source[name]]));
}

/** Reads the rows below the header. With `isLabelled`, each needs a label, and the file needs no dates. */
async function readArticles(
  content: Uint8Array | string,
  options: ReadNewsOptions & { labelColumn?: string; requireDates?: boolean },
  isLabelled: boolean,
): Promise<News> {
  const caller = isLabelled ? 'readLabelledNews' : 'readNews';
  checkOptions(caller, options, [...OPTIONS, isLabelled ? 'labelColumn' : 'requireDates']);
  const { dateOrder, requireDates = !isLabelled } = options;
  checkChoice(caller, 'requireDates', requireDates, [true, false]);
  if (dateOrder !== undefined) checkChoice(caller, 'dateOrder', dateOrder, DATE_ORDERS);
  const table = await readTable(content, options.sheet);
  if (table.rows.length === 0) return { articles: [], notes: [] };
  const { header, data, date, title, body, fallbacks, label } = findNewsLayout(table, options, {
    requiresDates: requireDates,
    isLabelled,
  });
  if (data.rows.length === 0) return { articles: [], notes: [] };
  const ordered = followLaterHeaders({ headers: [header], dateColumn: date, body: data }, { isText: true });
  checkColumnsPresent(ordered, [date, title, body, label], header);
  const dates =
    date < 0 ? undefined : readDates(ordered.body, date, { names: header, dateOrder, typoShare: TYPO_SHARE });
  const stamps = dates?.cells.map(dates.parse);

  const articles: Article[] = [];
  const [undated, empty, unlabelled]: number[][] = [[], [], []];
  ordered.body.rows.forEach((row, i) => {
    const line = data.lines[i];
    if (row.findLastIndex((cell) => cell !== '') >= header.length) {
      throw new InputError(`line ${line} has more cells than the header; quote text that contains the separator`);
    }
    const { stamp = Number.NaN, offset = Number.NaN } = stamps?.[i] ?? {};
    // Programs pad a date to midnight, in files that hold real times too, so midnight gives only the date. Some add
    // a second or a minute to keep the stamp off the boundary.
    const timed = stamp > startOfDay(stamp) + MINUTE;
    const text = row[body]?.trim()
      ? row[body]
      : (fallbacks.map((column) => row[column]).find((cell) => cell?.trim()) ?? '');
    const article = { stamp, offset, timed, title: row[title] ?? '', body: text, line, label: row[label] };
    if (stamps && Number.isNaN(stamp)) undated.push(line);
    else if (!/\p{L}/u.test(article.title) && !/\p{L}/u.test(article.body)) empty.push(line);
    else if (isLabelled && !article.label) unlabelled.push(line);
    else articles.push(article);
  });
  const notes = [
    ...describeOmittedRows('no possible date', undated),
    ...describeOmittedRows('no text', empty),
    ...describeOmittedRows('no label', unlabelled),
  ];
  if (articles.length === 0) throw new InputError(`no row can be used. ${notes.join(' ')}`);
  return { articles, notes };
}

/**
 * Reads dated headlines or articles from any format that `readTable` reads. Rows with an impossible date or no text
 * are counted in the notes, never guessed. With `requireDates: false` a file may have no dates, and then every stamp is NaN.
 */
export function readNews(
  content: Uint8Array | string,
  options: ReadNewsOptions & { requireDates?: boolean } = {},
): Promise<News> {
  return readArticles(content, options, false);
}

/** `readNews` for texts that each have a `label`. If the file has no dates, every stamp is NaN. */
export function readLabelledNews(
  content: Uint8Array | string,
  options: ReadNewsOptions & { labelColumn?: string } = {},
): Promise<News> {
  return readArticles(content, options, true);
}
