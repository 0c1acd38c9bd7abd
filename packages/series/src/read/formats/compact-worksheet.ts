import { InputError } from '@gold/internal';
import { checkCellCount, checkLineCount } from '../limits.ts';

/** Elements that carry only formatting. Their tags may have a namespace prefix. */
const EMPTY_CELL = /<(?:\w{1,9}:)?c(?: [^<>]*)?(?:\/>|><\/(?:\w{1,9}:)?c>)/g;
const EMPTY_ROW = /<(?:\w{1,9}:)?row(?: [^<>]*)?(?:\/>|>\s*<\/(?:\w{1,9}:)?row>)/g;
const CELL_ADDRESS = /(<(?:\w{1,9}:)?c(?: [^<>]*?)?? r=["'])([A-Z]+)(\d+)/g;
const ROW_NUMBER = /(<(?:\w{1,9}:)?row(?: [^<>]*?)?? r=["'])(\d+)/g;
/** Shorter runs of empty columns are kept, so that a column's number is the one that a spreadsheet shows. */
const MAX_EMPTY_COLUMNS = 26;

function parseColumnLetters(letters: string): number {
  return [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
}

function formatColumnLetters(number: number): string {
  if (number === 0) return '';
  return formatColumnLetters(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));
}

/** The numbers from 1 of the used columns, once long runs of empty ones are removed. */
function renumberColumns(usedLetters: Set<string>): Map<string, number> {
  const numbers = new Map<string, number>();
  let [previous, compacted] = [0, 0];
  for (const number of [...usedLetters].map(parseColumnLetters).sort((a, b) => a - b)) {
    compacted += number - previous > MAX_EMPTY_COLUMNS + 1 ? 1 : number - previous;
    previous = number;
    numbers.set(formatColumnLetters(number), compacted);
  }
  return numbers;
}

/**
 * A worksheet's XML without its empty cells, its empty rows and its long runs of empty columns. The xlsx library
 * allocates the whole rectangle up to the last cell, which for one stray cell at XFD1048576 is 17 billion entries.
 *
 * @returns the XML and, if its rows were renumbered, the original number of each
 */
export function compactWorksheet(original: string): { xml: string; lines?: number[] } {
  const xml = original.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '');
  const usedLetters = new Set<string>();
  const usedRows = new Set<number>();
  for (const [, , letters, row] of xml.matchAll(CELL_ADDRESS)) {
    if (letters.length > 3) throw new InputError('the workbook has a cell beyond the last column, XFD');
    usedLetters.add(letters);
    usedRows.add(Number(row));
  }
  const columns = renumberColumns(usedLetters);
  const lines = [...usedRows];
  checkLineCount(lines.length);
  checkCellCount(lines.length * Math.max(0, ...columns.values()));
  const hasMovedColumn = [...columns].some(([letters, number]) => formatColumnLetters(number) !== letters);
  if (!hasMovedColumn && lines.every((line) => line <= 2 * lines.length + 100)) return { xml };

  const rowNumbers = new Map(lines.map((line, index) => [line, index + 1]));
  const renumbered = xml
    .replace(
      CELL_ADDRESS,
      (_match, start, letters, row) =>
        start + formatColumnLetters(columns.get(letters) as number) + rowNumbers.get(Number(row)),
    )
    .replace(ROW_NUMBER, (_match, start, row) => start + rowNumbers.get(Number(row)));
  return { xml: renumbered, lines };
}
