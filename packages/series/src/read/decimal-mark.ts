import { InputError } from '@gold/internal';
import { type DecimalMark, parseNumber } from './parse-number.ts';
import type { Table } from './table.ts';

/** The mark under which alone a cell is a number. */
function getOnlyMark(cell: string): DecimalMark | undefined {
  const isPointNumber = !Number.isNaN(parseNumber(cell, '.'));
  if (isPointNumber === !Number.isNaN(parseNumber(cell, ','))) return undefined;
  return isPointNumber ? '.' : ',';
}

/** The mark of the first cell in `columns` that is a number under only one. */
export function findShownDecimalMark(rows: string[][], columns: number[]): DecimalMark | undefined {
  for (const row of rows) {
    for (const column of columns) {
      const mark = getOnlyMark(row[column] ?? '');
      if (mark) return mark;
    }
  }
  return undefined;
}

/** A column's decimal mark: as its own cells show it, or else as the other columns or the separator do. */
export function findDecimalMark({ rows, lines, separator }: Table, column: number): DecimalMark {
  const shown = findShownDecimalMark(rows, [column]) ?? findShownDecimalMark(rows.slice(0, 1000), [...rows[0].keys()]);
  if (shown) return shown;
  // Between commas, and in JSON and workbooks, a point is a decimal point.
  const ambiguous = separator === ',' ? /\d,\d/ : /\d[.,]\d/;
  const row = rows.findIndex((cells) => ambiguous.test(cells[column] ?? ''));
  if (row < 0) return '.';
  throw new InputError(
    `"${rows[row][column]}" on line ${lines[row]} could have a decimal or a thousands mark; ` +
      'set decimal (--decimal) to "." or ","',
  );
}
