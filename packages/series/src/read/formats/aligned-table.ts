import { InputError } from '@gold/internal';
import { isDateName } from '../column-names.ts';
import { isMissing, looksLikeNumber } from '../parse-number.ts';
import { looksLikeDate } from '../parse-stamp.ts';
import { SAMPLE_ROWS, type Table } from '../table.ts';
import { SEPARATOR_SAMPLE_LINES } from './delimited-table.ts';

/** The character offsets of a cell or a column, with `end` exclusive. */
interface Span {
  start: number;
  end: number;
}

/** "Thu, Mar 28, 2024 4:00 PM EDT" has seven words. */
const MAX_WORDS_PER_CELL = 7;
const MAX_LINE_LENGTH = 2_000;
/** Names that have a space, in a header whose cells are only one space apart. */
const COMPOUND_NAME = /^(adj\.? close|prev\.? close|open interest|stock splits|change %)$/i;

/** Whether words that are single spaces apart are one cell: a date, a number with a unit, or a common name. */
function isOneCell(text: string, isPadded: boolean): boolean {
  if (text.includes('  ')) return false;
  if (!/\d/.test(text)) return COMPOUND_NAME.test(text);
  if (/[\p{L}:]/u.test(text) && looksLikeDate(text)) return true;
  // A space can group thousands only where wider gaps separate the cells.
  return (isPadded || /^\S+ %$/.test(text)) && looksLikeNumber(text);
}

function findCellSpans(line: string): Span[] {
  const words = [...line.matchAll(/"[^"]*"(?!\S)|\S+/g)].map(({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
  }));
  const isPadded = /\S {2,}\S/.test(line);
  const spans: Span[] = [];
  for (let first = 0; first < words.length;) {
    let last = Math.min(words.length, first + MAX_WORDS_PER_CELL) - 1;
    while (last > first && !isOneCell(line.slice(words[first].start, words[last].end), isPadded)) last--;
    spans.push({ start: words[first].start, end: words[last].end });
    first = last + 1;
  }
  return spans;
}

function sliceCells(line: string, spans: Span[]): string[] {
  return spans.map(({ start, end }) => line.slice(start, end).replace(/^"(.*)"$/, '$1'));
}

function isDataRow(cells: string[]): boolean {
  return cells.some(looksLikeDate) && cells.some(looksLikeNumber);
}

/** A line of prose can hold a date and a number too, but mostly holds other words. */
function isNumericRow(cells: string[]): boolean {
  return (
    isDataRow(cells) &&
    cells.filter((cell) => !looksLikeDate(cell) && !looksLikeNumber(cell) && !isMissing(cell)).length <= 2
  );
}

/** The extent of each column over rows that have all their cells, or undefined if the rows are not aligned. */
function findColumnSpans(rows: Span[][]): Span[] | undefined {
  const columns = rows[0].map((_, column) => ({
    start: Math.min(...rows.map((row) => row[column].start)),
    end: Math.max(...rows.map((row) => row[column].end)),
  }));
  return columns.every(({ start }, i) => i === 0 || start > columns[i - 1].end) ? columns : undefined;
}

/** The cells of a line by their offsets. Undefined if a word straddles two columns. */
function assignToColumns(line: string, spans: Span[], columns: Span[]): string[] | undefined {
  const cells = columns.map(() => '');
  const words = sliceCells(line, spans);
  for (const [i, { start, end }] of spans.entries()) {
    const distances = columns.map((column) => Math.max(0, column.start - end + 1, start - column.end + 1));
    if (distances.filter((distance) => distance === 0).length > 1) return undefined;
    const column = distances.indexOf(Math.min(...distances));
    cells[column] = `${cells[column]} ${words[i]}`.trim();
  }
  return cells;
}

/** Joins neighboring words of a header that are one space apart, as in "Closing price". */
function joinWords(spans: Span[]): Span[] {
  const phrases: Span[] = [];
  for (const span of spans) {
    const previous = phrases.at(-1);
    if (previous && span.start === previous.end + 1) previous.end = span.end;
    else phrases.push({ ...span });
  }
  return phrases;
}

/**
 * Reads columns that are separated by spaces, as FRED's text files, R and pandas print them. A row with an empty cell
 * is read by character offsets, and is an error if the columns are not aligned.
 *
 * @param delimitedRowCount the number of dated rows that the best separator gives
 * @returns undefined if the text is not such a table
 */
export function readAlignedTable(text: string, delimitedRowCount: number): Table | undefined {
  const head = text
    .slice(0, 500_000)
    .split('\n', SAMPLE_ROWS)
    .filter((line) => line.length < MAX_LINE_LENGTH);
  const lineCount = Math.min(head.filter((line) => line.trim() !== '').length, SEPARATOR_SAMPLE_LINES);
  if (2 * delimitedRowCount >= lineCount) return undefined;
  const sample = head
    .map((line) => ({ line, spans: findCellSpans(line) }))
    .filter(({ line, spans }) => isNumericRow(sliceCells(line, spans)));
  if (sample.length <= 2 * delimitedRowCount) return undefined;
  if (2 * sample.length < head.slice(head.indexOf(sample[0].line)).filter((line) => /\d/.test(line)).length)
    return undefined;

  // The widest rows have no empty cell. A width that only one row has means that the row is malformed.
  const byWidth = [...Map.groupBy(sample, ({ spans }) => spans.length)].sort(([a], [b]) => b - a);
  const [width, completeRows] = byWidth.find(([, rows]) => rows.length > 1) ?? byWidth[0];
  const isPadded = head.some((line) => /\S {2,}\S/.test(line));
  const columns = isPadded ? findColumnSpans(completeRows.map(({ spans }) => spans)) : undefined;

  function splitIrregularLine(line: string, spans: Span[], lineNumber: number): string[] {
    const cells = sliceCells(line, spans);
    if (isNumericRow(cells)) {
      if (spans.length > width) return cells;
      const assigned = columns && assignToColumns(line, spans, columns);
      if (assigned) return assigned;
      throw new InputError(
        `line ${lineNumber} has ${cells.length} cells, but the table has ${width} columns; write NA for a missing value`,
      );
    }
    const phrases = joinWords(spans);
    if (phrases.length === width) return sliceCells(line, phrases);
    // R and pandas print no name above the dates when those are the index.
    const lacksIndexName = spans.length === width - 1 && !cells.some(isDateName) && !cells.some(looksLikeDate);
    return (columns && assignToColumns(line, spans, columns)) ?? (lacksIndexName ? ['', ...cells] : [line.trim()]);
  }

  const table: Table = { rows: [], lines: [], separator: ' ' };
  // Lines that differ only in their digits have the same cell offsets.
  const spansByShape = new Map<string, Span[]>();
  text.split('\n').forEach((line, i) => {
    if (line.trim() === '') return;
    if (line.length >= MAX_LINE_LENGTH)
      throw new InputError(`line ${i + 1} is over the limit of ${MAX_LINE_LENGTH} characters for space-separated text`);
    const spans = spansByShape.getOrInsertComputed(line.replace(/\d/g, '1'), () => findCellSpans(line));
    table.rows.push(spans.length === width ? sliceCells(line, spans) : splitIrregularLine(line, spans, i + 1));
    table.lines.push(i + 1);
  });
  return table;
}
