import { InputError } from '@gold/internal';
import { DATE_NAME, getDefaultName, normalizeName, parseColumnNumber } from './column-names.ts';
import { listChoices } from './messages.ts';
import { looksLikeNumber } from './parse-number.ts';
import { looksLikeDate, parseNumericStamp } from './parse-stamp.ts';
import { SAMPLE_ROWS, sliceTable, type Table } from './table.ts';

/** The columns to read, by name or by number from 1. */
export interface NewsColumnNames {
  dateColumn?: string;
  textColumn?: string;
  labelColumn?: string;
}

/** The rows below the header, and the index of each column, or -1 for one that the file lacks. */
export interface NewsLayout {
  header: string[];
  data: Table;
  date: number;
  title: number;
  body: number;
  /** The other columns of text, in order of preference, for a row whose `body` is blank. */
  fallbacks: number[];
  label: number;
}

const TITLES = [/^(title|headlines?|标题|新闻标题)$/, /(^| )(title|headline)( |$)/, /^(news|新闻)$/];
const BODIES = [
  /^(body|content|text|article|sentence|正文|内容|新闻内容)$/,
  /^(article|news|full) ?(body|text|content)$/,
  /^(summary|description|摘要)$/,
];
const LABELS = [/^(label|sentiment|class|polarity|标签|情感)$/, /(^| )(label|sentiment)$/];
const HEADER_SEARCH_ROWS = 20;

function findColumn(header: string[], patterns: RegExp[], requested?: string): number {
  const names = header.map((cell) => normalizeName(cell.slice(0, 200)));
  if (requested === undefined)
    return patterns.map((pattern) => names.findIndex((name) => pattern.test(name))).find((column) => column >= 0) ?? -1;
  const matches = [header.indexOf(requested), names.indexOf(normalizeName(requested)), parseColumnNumber(requested)];
  return matches.find((column) => column >= 0 && column < header.length) ?? -1;
}

/** The index of the header, or -1 if the first row with several cells is already an article. */
function findHeaderRow(rows: string[][], textColumn: string | undefined): number {
  const candidates = rows.slice(0, HEADER_SEARCH_ROWS);
  const isWide = (row: string[]): boolean => row.filter(Boolean).length > 1;
  const isByName = textColumn !== undefined && parseColumnNumber(textColumn) < 0;
  const isNamed = (row: string[]): boolean =>
    findColumn(row, [...TITLES, ...BODIES], isByName ? textColumn : undefined) >= 0;
  // A title above the table, such as "News", can look like a header of one column.
  const named = candidates.findIndex((row) => isNamed(row) && isWide(row));
  if (named >= 0) return named;
  const wide = candidates.findIndex(isWide);
  if (wide < 0) return Math.max(0, candidates.findIndex(isNamed));
  const firstArticle = candidates.findIndex((row) => isWide(row) && row.some(looksLikeDate));
  return firstArticle < 0 ? wide : candidates.slice(0, firstArticle).findLastIndex(isWide);
}

/** The columns besides `body` that are named as one. A summary replaces a body only in a file without titles. */
function findFallbacks(header: string[], title: number, body: number): number[] {
  const patterns = title < 0 ? BODIES : BODIES.slice(0, -1);
  const matches = patterns.flatMap((pattern) =>
    [...header.keys()].filter((column) => findColumn([header[column]], [pattern]) === 0),
  );
  return body < 0 ? [] : matches.filter((column) => column !== body);
}

/** Finds the columns of a news file. */
export function findNewsLayout(
  table: Table,
  { dateColumn, textColumn, labelColumn }: NewsColumnNames,
  { requiresDates, isLabelled }: { requiresDates: boolean; isLabelled: boolean },
): NewsLayout {
  const headerRow = findHeaderRow(table.rows, textColumn);
  const data = sliceTable(table, headerRow + 1);
  const sample = data.rows.slice(0, SAMPLE_ROWS);
  const header =
    table.rows[headerRow] ??
    (sample.find((row) => row.some(looksLikeDate)) ?? []).map((_, column) => getDefaultName(column));
  const filterColumns = (isMatch: (cell: string) => boolean): number[] =>
    [...header.keys()].filter((column) => sample.length === 0 || sample.some((row) => isMatch(row[column] ?? '')));
  function createError(content: string, requested: string | undefined, option: string, columns: number[]): InputError {
    const problem = `there is no column of ${content}${requested === undefined ? '' : ` named "${requested}"`}`;
    const choices = columns.map(
      (column) => (header.indexOf(header[column]) === column && header[column]) || getDefaultName(column),
    );
    return new InputError(choices.length > 0 ? `${problem}; set ${option} to one of ${listChoices(choices)}` : problem);
  }

  const textColumns = filterColumns((cell) => /\p{L}/u.test(cell) && !looksLikeDate(cell) && !looksLikeNumber(cell));
  const isOnlyText = headerRow < 0 && textColumn === undefined && textColumns.length === 1;
  const title = isOnlyText ? textColumns[0] : findColumn(header, TITLES, textColumn);
  const body = textColumn === undefined ? findColumn(header, BODIES) : -1;
  if (title < 0 && body < 0)
    throw createError('headlines or text', textColumn, 'textColumn (--text-column)', textColumns);
  const fallbacks = findFallbacks(header, title, body);
  if (sample.length === 0) return { header, data, date: -1, title, body, fallbacks, label: -1 };

  const dateColumns = filterColumns(looksLikeDate);
  const dateNames = header.map((name, column) => (dateColumns.includes(column) ? name || 'unnamed' : ''));
  const datedColumn = dateColumn === undefined ? findColumn(dateNames, [/publish|pubdate|发布/, DATE_NAME, /./]) : -1;
  const date = datedColumn >= 0 ? datedColumn : findColumn(header, [DATE_NAME], dateColumn);
  if (date < 0 && (requiresDates || dateColumn !== undefined)) {
    const choices = dateColumns.length > 0 ? dateColumns : filterColumns((cell) => !!parseNumericStamp(cell));
    throw createError('dates', dateColumn, 'dateColumn (--date-column)', choices);
  }
  const label = isLabelled ? findColumn(header, LABELS, labelColumn) : -1;
  if (isLabelled && label < 0) {
    const choices = filterColumns(Boolean).filter((column) => ![date, title, body].includes(column));
    throw createError('labels', labelColumn, 'labelColumn (--label-column)', choices);
  }
  return { header, data, date, title, body, fallbacks, label };
}
