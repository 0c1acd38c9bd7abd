import { decodeText, InputError } from '@gold/internal';
import { checkLineCount, checkLineLengths, MAX_LINES } from '../limits.ts';
import type { Table } from '../table.ts';
import { readAlignedTable } from './aligned-table.ts';
import { type FindUnusedColumns, findSeparator, normalizeLineEnds, readDelimitedTable } from './delimited-table.ts';
import { readJsonTable } from './json-table.ts';

/** Counts line feeds before the bytes are decoded, so that a file over the limit is refused at once. */
function checkLines(content: Uint8Array | string): void {
  if (content.length <= MAX_LINES) return;
  const findNext = (from: number): number =>
    typeof content === 'string' ? content.indexOf('\n', from) : content.indexOf(10, from);
  let lineCount = 0;
  for (let index = findNext(0); index >= 0; index = findNext(index + 1)) checkLineCount(++lineCount);
}

/** Reads delimited text, space-aligned text, JSON or JSON Lines. */
export async function readTextTable(content: Uint8Array | string, findUnused?: FindUnusedColumns): Promise<Table> {
  checkLines(content);
  const decoded = typeof content === 'string' ? content.replace(/^\ufeff/, '') : await decodeText(content);
  const start = decoded.trimStart().slice(0, 100);
  if (start === '') throw new InputError('the file is empty');
  if (/^<(!doctype|html|table)/i.test(start))
    throw new InputError('this is a web page, not a table; download the data again, or save it as CSV or xlsx');
  if (start.startsWith('<?xml')) throw new InputError('this is an XML document; save it as CSV or xlsx');
  // JSON behind a comment or a code fence is still meant as JSON, and the parser's message will show the error.
  if (/^((```|\/\/).*\s+)?(\{|\[\s*[[{\]])/.test(start)) return readJsonTable(decoded);
  // Excel's `sep=;` line is not a row, but keeps its line number.
  const text = normalizeLineEnds(decoded).replace(/^"?sep=."?[,;\t]*(?=\n)/i, '');
  checkLineLengths(text);
  const { separator, datedRowCount } = findSeparator(text);
  return readAlignedTable(text, datedRowCount) ?? readDelimitedTable(text, separator, findUnused);
}
