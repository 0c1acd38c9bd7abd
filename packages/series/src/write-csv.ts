import Papa from 'papaparse';

/** A cell that a spreadsheet would run as a formula. A plain negative number is none. */
const FORMULA = /^(?!-[\d.]+(e[-+]?\d+)?$)[=+\-@\t\r]/;

/** A name or a date, which needs neither quotation marks nor an escape. */
const PLAIN_TEXT = /^(\w[\w.:+-]*)?$/;

/** Papa Parse gets only the cells that may need it, since it is slow on numbers. */
function formatCell(cell: string | number): string | number {
  if (typeof cell === 'number' || PLAIN_TEXT.test(cell)) return cell;
  return Papa.unparse([[cell]], { newline: '\n', escapeFormulae: FORMULA });
}

/** CSV in which no text can pass for a spreadsheet formula. */
export function toCsv(header: string[], rows: (string | number)[][]): string {
  return `${[header, ...rows].map((row) => row.map(formatCell).join(',')).join('\n')}\n`;
}
