import { InputError } from '@gold/internal';
import type { Row } from './word-list.ts';

/** A comment, a code fence, or the separator hint that spreadsheets write. */
const COMMENT = /^(#\s|;\s|;+$|#+$|\/\/|```|sep=.$)/;
/** A word and a number with only spaces between. */
const SPACED = /^(.{0,200}\S)\s+([-+−]?[\d.]+)$/;
const SAMPLE_LINES = 200;

/** The separator that most lines have. Without one the list has a single column, where a comma is part of a phrase. */
function detectSeparator(sample: readonly string[]): string | undefined {
  return ['\t', ';', '|', ',', '，'].find(
    (mark) => sample.filter((line) => line.includes(mark)).length * 2 > sample.length,
  );
}

async function splitLines(lines: readonly string[]): Promise<string[][]> {
  const filled = lines.filter((line) => line.trim() !== '');
  const delimiter = detectSeparator(filled.slice(0, SAMPLE_LINES));
  if (!delimiter) {
    const spaced = filled.every((line) => SPACED.test(line.trim()));
    return lines.map((line) => (spaced ? SPACED.exec(line.trim())?.slice(1) : undefined) ?? line.split('\t'));
  }
  const { default: papa } = await import('papaparse');
  const { data, errors } = papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
  if (errors.length > 0) throw new InputError(`loadWordList: line ${(errors[0].row ?? 0) + 1}: ${errors[0].message}`);
  return data;
}

/** The lines of a list that hold something, split into cells. Empty columns are dropped. */
export async function readRows(text: string): Promise<Row[]> {
  const table = await splitLines(text.split(/\r\n?|\n/).map((line) => (COMMENT.test(line.trim()) ? '' : line)));
  const used = new Set<number>();
  for (const cells of table) for (const [column, cell] of cells.entries()) if (cell.trim()) used.add(column);
  const clean = (cell: string): string => cell.trim().replace(/^"(.+)"$/, '$1');
  return table
    .map((cells, i) => ({ line: i + 1, cells: cells.filter((_, column) => used.has(column)).map(clean) }))
    .filter(({ cells }) => cells.some(Boolean));
}
