import { InputError, withErrorContext } from '@gold/internal';
import type { Sheet } from '../table.ts';
import type { FindUnusedColumns } from './delimited-table.ts';
import { gunzip } from './gunzip.ts';
import { readParquetTable } from './parquet-table.ts';
import { readTextTable } from './text-table.ts';
import { listWorkbookSheets, WORKBOOK_PATH } from './workbook-sheets.ts';
import { listZipEntries, type ZipEntry } from './zip-entries.ts';

export interface SheetOptions {
  sheet?: string;
  findUnused?: FindUnusedColumns;
}

const EXTRACT = 'extract the file first, or compress it as zip or gzip';
const CONVERT = 'save it as CSV or Parquet';

/** Formats that are recognized by their signature but not read: the offset, the signature and the message. */
const UNSUPPORTED: [number, string, string][] = [
  [0, '\xd0\xcf\x11\xe0', 'an xls or a password-protected workbook; save it as xlsx or CSV'],
  [0, '7z\xbc\xaf', `a 7z archive; ${EXTRACT}`],
  [0, 'Rar!\x1a', `a RAR archive; ${EXTRACT}`],
  [0, '\xfd7zXZ', `an xz file; ${EXTRACT}`],
  [4, '1AY&SY', `a bzip2 file; ${EXTRACT}`],
  [0, '\x28\xb5\x2f\xfd', `a Zstandard file; ${EXTRACT}`],
  [257, 'ustar\x00', 'a tar archive; extract the file first'],
  [257, 'ustar  \x00', 'a tar archive; extract the file first'],
  [0, 'ARROW1', `an Arrow or Feather file; ${CONVERT}`],
  [0, 'SQLite format 3', `an SQLite database; ${CONVERT}`],
  [0, '%PDF-', 'a PDF document; copy its table into a CSV file'],
];

/** Hidden files, macOS resource forks and documentation, which archives hold beside their data. */
const NON_DATA_PATH =
  /(^|\/)(__MACOSX\/|\.[^./]|~\$|(readme|licen[cs]e|thumbs\.db|desktop\.ini)[^/]*$)|\.(pdf|png|jpe?g|gif|html?|md|docx?|xml|url|py|ipynb|sha256|checksum)$/i;

/** Paths that identify a zip archive as a spreadsheet in another format. */
const OTHER_SPREADSHEET_PATH = /^(content\.xml|xl\/workbook\.bin|Index\/Document\.iwa)$/;

function hasSignature(bytes: Uint8Array, signature: string, offset: number = 0): boolean {
  return String.fromCharCode(...bytes.subarray(offset, offset + signature.length)) === signature;
}

async function listArchiveSheets(entries: ZipEntry[], options: SheetOptions): Promise<Sheet[]> {
  if (entries.some(({ path }) => OTHER_SPREADSHEET_PATH.test(path)))
    throw new InputError('this is an ods, xlsb or Numbers spreadsheet; save it as xlsx or CSV');
  const files = entries.filter(({ path }) => !NON_DATA_PATH.test(path));
  if (files.length === 0) throw new InputError('the zip archive holds no data file');
  const listMembers = ({ path, read }: ZipEntry): Promise<Sheet[]> =>
    withErrorContext(path, async () => listSheets(await read(), options, true));
  const sheets: Sheet[] = [];
  for (const file of files) {
    const { path } = file;
    // Only a workbook has to be opened in order to be listed.
    const members = /\.xls[xm]$/i.test(path) ? await listMembers(file) : undefined;
    if (!members) sheets.push({ name: path, read: async () => (await listMembers(file))[0].read() });
    for (const member of members ?? []) sheets.push({ ...member, name: `${path}/${member.name}` });
  }
  return sheets;
}

/** The tables in a file of any supported format, which is identified by its content and never by its name. */
export async function listSheets(
  content: Uint8Array | string,
  options: SheetOptions,
  isNested: boolean = false,
): Promise<Sheet[]> {
  if (typeof content !== 'string') {
    // Each level of nesting would multiply the size limit.
    const nested = new InputError('this is a compressed file inside another; extract the outer one first');
    if (hasSignature(content, '\x1f\x8b\x08')) {
      if (isNested) throw nested;
      return listSheets(await gunzip(content), options, true);
    }
    if (hasSignature(content, 'PK\x03\x04') || hasSignature(content, 'PK\x05\x06')) {
      const entries = await listZipEntries(content);
      if (entries.some(({ path }) => path === WORKBOOK_PATH)) return listWorkbookSheets(entries, options.sheet);
      if (isNested) throw nested;
      return listArchiveSheets(entries, options);
    }
    if (hasSignature(content, 'PAR1')) return [{ name: '', read: () => readParquetTable(content) }];
    const unsupported = UNSUPPORTED.find(([offset, signature]) => hasSignature(content, signature, offset));
    if (unsupported) throw new InputError(`this is ${unsupported[2]}`);
  }
  return [{ name: '', read: () => readTextTable(content, options.findUnused) }];
}
