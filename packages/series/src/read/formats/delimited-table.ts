import Papa from 'papaparse';
import { startsWithDigit } from '../characters.ts';
import { checkColumnCount, MAX_COLUMNS } from '../limits.ts';
import { looksLikeDate } from '../parse-stamp.ts';
import type { Table } from '../table.ts';
import { splitRows } from './split-rows.ts';

/** Given the first rows of a large file, the columns whose later cells need not be kept. */
export type FindUnusedColumns = (head: Table) => number[];

// The comma comes last, so that it loses a tie: in a file with semicolons it is a decimal mark.
const SEPARATORS = ['\t', ';', '|', ','];
const LARGE_ROW_COUNT = 50_000;

/** The number of lines from which the separator is inferred. */
export const SEPARATOR_SAMPLE_LINES: number = 100;

/**
 * The separator that leaves the most rows with a date in a cell of its own. Papa Parse's detection compares cell
 * counts, which title rows and decimal commas distort.
 */
export function findSeparator(text: string): { separator: string; datedRowCount: number } {
  const sample = text.slice(0, 500_000);
  const candidates = SEPARATORS.map((separator) => {
    if (!sample.includes(separator)) return { separator, datedRowCount: 0, score: 0 };
    const { data } = Papa.parse<string[]>(sample, {
      delimiter: separator,
      newline: '\n',
      preview: SEPARATOR_SAMPLE_LINES,
      fastMode: false,
    });
    const rows = data.filter((row) => row.length > 1);
    const datedRowCount = rows.filter((row) => row.some((cell) => looksLikeDate(cell.trim()))).length;
    return { separator, datedRowCount, score: datedRowCount * SEPARATOR_SAMPLE_LINES + rows.length };
  });
  return candidates.reduce((best, candidate) => (candidate.score > best.score ? candidate : best));
}

export function normalizeLineEnds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** Reads CSV and its relatives. Default `separator`: the one that `findSeparator` infers. */
export function readDelimitedTable(content: string, knownSeparator?: string, findUnused?: FindUnusedColumns): Table {
  const text = normalizeLineEnds(content);
  const separator = knownSeparator ?? findSeparator(text).separator;
  const table: Table = { rows: [], lines: [], separator };
  let unused: number[] = [];
  splitRows(text, separator, (cells, line) => {
    // A spreadsheet pads every row to the last cell that was ever formatted.
    if (cells.length > MAX_COLUMNS) cells.length = cells.findLastIndex(Boolean) + 1;
    checkColumnCount(cells.length);
    if (!cells[0] && !cells.some(Boolean)) return;
    // A row without numbers may be a header that reorders the columns.
    if (unused.length > 0 && !cells.some(startsWithDigit)) unused = [];
    for (let i = 0; i < unused.length; i++) if (unused[i] < cells.length) cells[unused[i]] = '';
    table.rows.push(cells);
    if (table.lines.push(line) === LARGE_ROW_COUNT) unused = findUnused?.(table) ?? [];
  });
  return table;
}
