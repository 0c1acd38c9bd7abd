import { InputError, isInputError, withErrorContext } from '@gold/internal';
import { normalizeName } from './column-names.ts';
import { listSheets, type SheetOptions } from './formats/list-sheets.ts';
import { findLayout } from './layout.ts';
import { listChoices } from './messages.ts';
import type { Sheet, Table } from './table.ts';

function listNames(sheets: Sheet[]): string {
  return listChoices(sheets.map(({ name }) => name));
}

/** The sheet with this name: exactly, in any letter case, or without its directory and extension. */
function findSheet(sheets: Sheet[], requested: string): Sheet {
  if (sheets[0]?.name === '')
    throw new InputError(`there is no sheet "${requested}", since this is not a workbook or a zip archive`);
  const removeDirectory = (name: string): string => name.slice(name.lastIndexOf('/') + 1);
  const normalized = normalizeName(requested);
  const tests: ((name: string) => boolean)[] = [
    (name) => name === requested,
    (name) => normalizeName(name) === normalized,
    (name) =>
      [removeDirectory(name), removeDirectory(name).replace(/\.\w+$/, '')].some(
        (part) => normalizeName(part) === normalized,
      ),
  ];
  const matches = tests.map((test) => sheets.filter(({ name }) => test(name))).find((found) => found.length > 0);
  if (matches?.length === 1) return matches[0];
  throw new InputError(
    `there is no sheet "${requested}"; set sheet (--sheet) to one of ${listNames(matches ?? sheets)}`,
  );
}

/** The table of the only sheet with dates or, if none has dates, the first that is not empty. */
async function readDatedSheet(sheets: Sheet[]): Promise<Table> {
  const candidates: Sheet[] = [];
  let [dated, undated]: (Table | undefined)[] = [];
  for (const sheet of sheets) {
    try {
      const table = await sheet.read();
      if ((findLayout(table)?.body.rows.length ?? 0) > 1) {
        candidates.push(sheet);
        dated = table;
      } else if (table.rows.length > 0) undated ??= table;
    } catch (error) {
      if (!isInputError(error)) throw error;
      // A file that cannot be read may be the intended one, so it is not skipped in favor of another.
      if (error.message !== 'the file is empty') candidates.push(sheet);
    }
  }
  if (dated && candidates.length > 1)
    throw new InputError(
      `several sheets or files could be meant; set sheet (--sheet) to one of ${listNames(candidates)}`,
    );
  if (!dated && candidates.length > 0) return withErrorContext(candidates[0].name, candidates[0].read);
  return dated ?? undated ?? { rows: [], lines: [], separator: ',' };
}

/**
 * Reads the cells of delimited or space-aligned text, JSON, JSON Lines, Parquet or an xlsx workbook, each of which may
 * be inside a zip or gzip file.
 *
 * @param sheet the sheet of a workbook or the file in a zip archive. Default: the only one with dates
 * @param findUnused given the first rows of a large text file, the columns whose later cells need not be kept
 */
export async function readTable(
  content: Uint8Array | string,
  sheet?: string,
  findUnused?: SheetOptions['findUnused'],
): Promise<Table> {
  if (typeof content !== 'string' && !ArrayBuffer.isView(content))
    throw new InputError("content must be a string or a Uint8Array that holds the file's content");
  const sheets = await listSheets(content, { sheet, findUnused });
  if (sheet !== undefined) return findSheet(sheets, sheet).read();
  return sheets.length === 1 ? sheets[0].read() : readDatedSheet(sheets);
}
