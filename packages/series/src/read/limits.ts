import { InputError } from '@gold/internal';

/** The limit on a file, and on all that it decompresses to. A workbook of a million prices is about 100 MB of XML. */
export const MAX_FILE_BYTES: number = 256 * 2 ** 20;
/** Over 200 years of hourly bars. */
export const MAX_LINES: number = 2_000_000;
/** The most characters in a line of text other than JSON. It leaves room for the longest article that can be scored. */
const MAX_LINE_LENGTH = 16_000_000;
export const MAX_COLUMNS: number = 10_000;
/** Workbooks and Parquet files store empty and repeated cells in almost no bytes, so their cells are limited too. */
const MAX_CELLS = 40_000_000;

/** @param subject the start of the message, such as "the file is" */
export function checkByteCount(byteCount: number, subject: string): void {
  if (byteCount > MAX_FILE_BYTES) throw new InputError(`${subject} over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
}

export function checkLineCount(lineCount: number): void {
  if (lineCount > MAX_LINES)
    throw new InputError(`the file is over the limit of ${MAX_LINES.toLocaleString('en')} lines`);
}

export function checkLineLengths(text: string): void {
  for (let start = 0; start + MAX_LINE_LENGTH < text.length;) {
    const end = text.lastIndexOf('\n', start + MAX_LINE_LENGTH);
    if (end < start)
      throw new InputError(`a line is over the limit of ${MAX_LINE_LENGTH.toLocaleString('en')} characters`);
    start = end + 1;
  }
}

export function checkColumnCount(columnCount: number): void {
  if (columnCount > MAX_COLUMNS)
    throw new InputError(
      `the table has over ${MAX_COLUMNS.toLocaleString('en')} columns; dates must run down the rows`,
    );
}

export function checkCellCount(cellCount: number): void {
  if (cellCount > MAX_CELLS)
    throw new InputError(`the file is over the limit of ${MAX_CELLS.toLocaleString('en')} cells (rows × columns)`);
}

/** The bytes of a stream of unknown length. Reading stops as soon as it exceeds `MAX_FILE_BYTES`. */
export async function collectBytes(stream: AsyncIterable<Uint8Array>, subject: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  for await (const chunk of stream) {
    byteCount += chunk.length;
    checkByteCount(byteCount, subject);
    chunks.push(chunk);
  }
  const bytes = new Uint8Array(byteCount);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
