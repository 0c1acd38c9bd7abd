import type { Sheet, Table } from '../table.ts';
import { compactWorksheet } from './compact-worksheet.ts';
import { withDecodeErrors } from './decode-errors.ts';
import type { ZipEntry } from './zip-entries.ts';

export const WORKBOOK_PATH: string = 'xl/workbook.xml';
const RELATIONS_PATH = 'xl/_rels/workbook.xml.rels';
/** The shared strings and the styles, to which every worksheet refers. */
const SHARED_PATH = /^xl\/[^/]*(strings|styles)[^/]*\.xml$/i;
const FORMAT = 'xlsx workbook';

type Files = Record<string, Uint8Array>;

function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

async function readText(entry: ZipEntry): Promise<string> {
  return new TextDecoder().decode(await entry.read());
}

function formatCell(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '').trim();
  if (Number.isNaN(cell.getTime())) return '#date';
  // A workbook's times have no zone, and come from fractions of a day that are not quite whole seconds.
  const text = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().slice(0, -5);
  // A time without a date is stored on the first day of the workbook's date system.
  return text.replace('T00:00:00', '').replace(/^(?:1899-12-3\dT?|1904-01-01T)(.*)/, (_date, time) => time || '00:00');
}

function createTable(data: unknown[][], lines?: number[]): Table {
  const table: Table = { rows: [], lines: [], separator: ',' };
  data.forEach((row, i) => {
    const cells = row.map(formatCell);
    if (cells.every((cell) => cell === '')) return;
    table.rows.push(cells);
    table.lines.push(lines?.[i] ?? i + 1);
  });
  return table;
}

interface Worksheet {
  name: string;
  entry: ZipEntry;
}

/** Reads every sheet, or only `sheetName`, from an uncompressed workbook of these files. */
async function parseWorkbook(files: Files, sheetName?: string): Promise<Map<string, unknown[][]>> {
  const [{ zipSync }, { default: readWorkbook, readSheet }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/universal'),
  ]);
  const bytes = zipSync(files, { level: 0 }).buffer as ArrayBuffer;
  if (sheetName !== undefined) return new Map([[sheetName, await readSheet(bytes, sheetName)]]);
  return new Map((await readWorkbook(bytes)).map(({ sheet, data }) => [sheet, data]));
}

/** The files that list the sheets. */
async function readIndexFiles(entries: ZipEntry[]): Promise<Files> {
  const files: Files = {};
  for (const entry of entries.filter(({ path }) => path === WORKBOOK_PATH || path === RELATIONS_PATH)) {
    // The library knows the 1904 date system only as "1", but LibreOffice writes "true".
    files[entry.path] = encodeText((await readText(entry)).replace('date1904="true"', 'date1904="1"'));
  }
  return files;
}

/**
 * Each worksheet's name and entry, without decompressing any. The library does not report the paths that it resolves,
 * so it is given a stub worksheet for each entry, whose only cell holds the entry's index.
 */
async function listWorksheets(entries: ZipEntry[], indexFiles: Files): Promise<Worksheet[]> {
  const stubSheets = entries.flatMap(({ path }, index) =>
    SHARED_PATH.test(path)
      ? []
      : [
          [
            path,
            encodeText(`<worksheet><sheetData><row r="1"><c r="A1"><v>${index}</v></c></row></sheetData></worksheet>`),
          ],
        ],
  );
  const sheets = await parseWorkbook({ ...Object.fromEntries(stubSheets), ...indexFiles });
  // A chart sheet has no cells.
  return [...sheets].flatMap(([name, data]) => (data ? { name, entry: entries[data[0][0] as number] } : []));
}

async function readWorksheets(entries: ZipEntry[], indexFiles: Files, selected: Worksheet[]): Promise<Table[]> {
  const files = { ...indexFiles };
  for (const entry of entries.filter(({ path }) => SHARED_PATH.test(path))) files[entry.path] = await entry.read();
  const linesBySheet: (number[] | undefined)[] = [];
  for (const { entry } of selected) {
    const { xml, lines } = compactWorksheet(await readText(entry));
    files[entry.path] = encodeText(xml);
    linesBySheet.push(lines);
  }
  const sheets = await parseWorkbook(files, selected.length === 1 ? selected[0].name : undefined);
  return selected.map(({ name }, i) => createTable(sheets.get(name) ?? [], linesBySheet[i]));
}

/** The sheets of an xlsx workbook. `requestedName` is read by itself, and the others together, since they share strings. */
export async function listWorkbookSheets(entries: ZipEntry[], requestedName?: string): Promise<Sheet[]> {
  const indexFiles = await readIndexFiles(entries);
  const worksheets = await withDecodeErrors(FORMAT, () => listWorksheets(entries, indexFiles));
  const read = (selected: Worksheet[]): Promise<Table[]> =>
    withDecodeErrors(FORMAT, () => readWorksheets(entries, indexFiles, selected));
  let tables: Promise<Table[]> | undefined;
  return worksheets.map((worksheet, i) => ({
    name: worksheet.name,
    async read(): Promise<Table> {
      if (worksheet.name === requestedName) return (await read([worksheet]))[0];
      tables ??= read(worksheets);
      return (await tables)[i];
    },
  }));
}
