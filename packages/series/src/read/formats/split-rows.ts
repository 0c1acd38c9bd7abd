import { InputError } from '@gold/internal';
import Papa from 'papaparse';

/** Receives the trimmed cells of each row, and the line on which it starts. */
type RowHandler = (cells: string[], line: number) => void;

/** The cell from `start` up to `end`, trimmed. */
function sliceCell(text: string, start: number, end: number): string {
  const isPrintable = (index: number): boolean => text.charCodeAt(index) > 32 && text.charCodeAt(index) < 127;
  const cell = text.slice(start, end);
  return start === end || (isPrintable(start) && isPrintable(end - 1)) ? cell : cell.trim();
}

/** Several times faster than Papa Parse, which builds a result object for each row. */
function splitUnquotedRows(text: string, separator: string, onRow: RowHandler): void {
  // It may lie beyond the current line, and is kept so that no text is searched twice.
  let nextSeparator = text.indexOf(separator);
  let width = 1;
  for (let start = 0, line = 1; start < text.length; line++) {
    const lineEnd = text.indexOf('\n', start);
    const end = lineEnd < 0 ? text.length : lineEnd;
    // An array that grows by `push` reserves 17 entries, so each is allocated at the usual width.
    const cells = new Array<string>(Math.min(width, end - start + 1));
    let count = 0;
    for (; nextSeparator >= 0 && nextSeparator < end; nextSeparator = text.indexOf(separator, start)) {
      cells[count++] = sliceCell(text, start, nextSeparator);
      start = nextSeparator + 1;
    }
    cells[count++] = sliceCell(text, start, end);
    if (cells.length !== count) cells.length = count;
    width = count;
    start = end + 1;
    onRow(cells, line);
  }
}

function splitQuotedRows(text: string, separator: string, onRow: RowHandler): void {
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter: separator,
    newline: '\n',
    step({ data, errors }): void {
      if (errors.length > 0) throw new InputError(`line ${line} has a quotation mark that is not closed properly`);
      onRow(
        data.map((cell) => cell.trim()),
        line++,
      );
      for (const cell of data) if (cell.includes('\n')) line += cell.split('\n').length - 1;
    },
  });
}

/** Calls `onRow` for each row of delimited text whose lines end in line feeds. */
export function splitRows(text: string, separator: string, onRow: RowHandler): void {
  (text.includes('"') ? splitQuotedRows : splitUnquotedRows)(text, separator, onRow);
}
