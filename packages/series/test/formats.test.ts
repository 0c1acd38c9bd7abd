import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import {
  dailySeries,
  fillLagrange,
  publicationTimes,
  readLabelledNews,
  readNews,
  readSeries,
  readTable,
  schedule,
} from '../src/index.ts';
import { readPairs, THREE_CLOSES, THREE_CLOSES_CSV } from './read-pairs.ts';
import { createWorkbook } from './workbook.ts';

const SHEET_PATH = 'xl/worksheets/sheet0.xml';
const SILVER_CSV = 'Date,Close\n2024-03-25,24.6\n2024-03-26,24.7\n';
const workbook = createWorkbook({
  Daily: [['Date', 'Close'], ...THREE_CLOSES.map(([date, close]) => [new Date(date), close])],
});

function createZip(files, options?) {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])),
    options,
  );
}

/** Written by `fixtures/parquet/generate.py`. */
function readParquetFixture(name) {
  return readFileSync(new URL(`fixtures/parquet/${name}.parquet`, import.meta.url));
}

function appendRows(xml) {
  const files = unzipSync(workbook);
  const sheet = strFromU8(files[SHEET_PATH]).replace('</sheetData>', `${xml}</sheetData>`);
  return zipSync({ ...files, [SHEET_PATH]: strToU8(sheet) });
}

/** A zip archive whose central directory declares `size` for its only file. */
function declareSize(bytes, size) {
  const copy = Buffer.from(bytes);
  copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
  copy.writeUInt32LE(size, 22);
  return copy;
}

describe('compressed files', () => {
  test.each([
    ['gzip', gzipSync(THREE_CLOSES_CSV)],
    ['gzip with appended members', Buffer.concat(THREE_CLOSES_CSV.split(/(?<=\n)/).map((line) => gzipSync(line)))],
    ['gzipped Parquet', gzipSync(readParquetFixture('snappy'))],
    ['a zip archive', createZip({ 'prices.csv': THREE_CLOSES_CSV })],
    ['a zipped workbook', createZip({ 'export/prices.xlsx': workbook })],
    [
      'a zip archive with resource forks and documentation',
      createZip({
        '__MACOSX/data/._prices.csv': '\0\x05\x16\x07',
        'data/.DS_Store': '\0\0\0\x01',
        'README.txt': SILVER_CSV,
        'notes.txt': 'Daily closes',
        'empty.csv': '',
        'data/prices.csv': THREE_CLOSES_CSV,
      }),
    ],
    [
      'one of several files',
      createZip({ 'a/silver.csv': SILVER_CSV, 'a/gold.csv': THREE_CLOSES_CSV }),
      { sheet: 'gold' },
    ],
  ])('%s', async (_name, content, options?) => {
    expect(await readPairs(content, options)).toEqual(THREE_CLOSES);
  });

  test('gzip without Node', async () => {
    using _spy = vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
    expect(await readPairs(gzipSync(THREE_CLOSES_CSV))).toEqual(THREE_CLOSES);
  });

  test('news', async () => {
    const { articles } = await readNews(gzipSync('{"date":"2024-03-25","title":"Gold rises"}'));
    expect(articles).toMatchObject([{ title: 'Gold rises' }]);
  });

  const stored = Buffer.from(createZip({ 'a.csv': THREE_CLOSES_CSV }, { level: 0 }));
  test.each([
    ['several dated files', createZip({ 'a.csv': SILVER_CSV, 'b.csv': THREE_CLOSES_CSV }), 'one of "a.csv", "b.csv"'],
    [
      'an unreadable file beside another',
      createZip({ 'a.csv': 'a,"b', 'b.csv': SILVER_CSV }),
      'one of "a.csv", "b.csv"',
    ],
    ['an empty archive', createZip({}), 'holds no data file'],
    ['an archive in an archive', createZip({ 'a.zip': stored }), 'extract the outer one first'],
    ['an OpenDocument spreadsheet', createZip({ 'content.xml': '<a/>' }), 'save it as xlsx or CSV'],
    ['a changed digit', Buffer.from(stored.toString('latin1').replace('2171', '2971'), 'latin1'), 'corrupt'],
    ['a truncated gzip file', gzipSync(THREE_CLOSES_CSV).subarray(0, -12), 'the gzip file is corrupt or incomplete'],
    ['a tar archive', gzipSync(`${'a.csv'.padEnd(257, '\0')}ustar\0\n${SILVER_CSV}`), 'a tar archive'],
    ['a declared size over the limit', declareSize(stored, 2 ** 30), 'decompresses to over the limit of 256 MB'],
    ['an understated size', declareSize(createZip({ 'a.csv': '0'.repeat(1e6) }), 99), 'corrupt'],
    ['a gzip bomb', Buffer.concat(new Array(4096).fill(gzipSync(Buffer.alloc(2 ** 22)))), 'over the limit of 256 MB'],
    ['one endless line', gzipSync('0,'.repeat(9e6)), 'a line is over the limit'],
  ])('%s is refused', async (_name, content, message) => {
    await expect(readSeries(content)).rejects.toMatchObject({
      code: 'GOLD_BAD_INPUT',
      message: expect.stringContaining(message),
    });
  });
});

describe('Parquet', () => {
  test.each([
    'snappy',
    'zstd',
    'gzip',
    'brotli',
    'lz4',
    'float32-unnamed-index',
    'int96',
    'decimal',
    'zoned',
    'polars-zoned',
  ])('%s', async (name) => {
    expect(await readPairs(readParquetFixture(name))).toEqual(THREE_CLOSES);
  });

  test('one of two tickers', async () => {
    expect(await readPairs(readParquetFixture('two-tickers'), { symbol: 'GC=F' })).toEqual(THREE_CLOSES);
  });

  test('a column of times', async () => {
    expect((await readPairs(readParquetFixture('hourly')))[2]).toEqual(['2024-03-25T11:00:00', 2194.2]);
  });

  test('a truncated file is refused', async () => {
    await expect(readSeries(readParquetFixture('zstd').subarray(0, 300))).rejects.toThrow('Parquet file is corrupt');
  });
});

describe('workbooks', () => {
  test('a cell in the last row and column is only a row without a date', async () => {
    const bytes = appendRows('<row r="1048576"><c r="XFD1048576" t="inlineStr"><is><t>x</t></is></c></row>');
    expect(await readPairs(bytes)).toEqual(THREE_CLOSES);
    expect(await readTable(bytes)).toMatchObject({ lines: [1, 2, 3, 4, 1_048_576], rows: { 4: ['', '', 'x'] } });
  });

  test('empty formatted rows are skipped', async () => {
    const rows = Array.from({ length: 20_000 }, (_, i) => `<row r="${i + 9}" s="1"><c r="XFD${i + 9}" s="1"/></row>`);
    expect(await readPairs(appendRows(rows.join('')))).toEqual(THREE_CLOSES);
  });

  test('too large a rectangle of cells is refused', async () => {
    const getLetters = (i) =>
      String.fromCharCode(65 + (i % 20), 65 + (Math.floor(i / 20) % 20), 65 + Math.floor(i / 400));
    const rows = Array.from(
      { length: 8000 },
      (_, i) => `<row r="${i + 9}"><c r="${getLetters(i)}${i + 9}"><v>1</v></c></row>`,
    );
    await expect(readSeries(appendRows(rows.join('')))).rejects.toThrow('over the limit of 40,000,000 cells');
  });

  test('CSV that a spreadsheet padded to its last column', async () => {
    expect(await readPairs(THREE_CLOSES_CSV.replaceAll('\n', `${','.repeat(16_382)}\n`))).toEqual(THREE_CLOSES);
  });
});

describe('space-separated text', () => {
  const format = (header, formatLine) =>
    [...header, ...THREE_CLOSES.map(([date, close], i) => formatLine(date, close, i))].join('\n');
  test.each(
    Object.entries({
      "FRED's text file": format(
        [
          'Title:        Gold, 3:00 P.M.',
          'Date Range:   2024-03-22 to 2024-03-27',
          'Last Updated: 2024-03-28 7:31 AM CDT',
          '',
          'DATE          VALUE',
          '2024-03-22        .',
        ],
        (date, close) => `${date} ${close.toFixed(3)}`,
      ),
      'single spaces': format(['Date Open Close Adj Close'], (date, close) => `${date} 5 ${close} 7`),
      'no header': format([], (date, close) => `${date} ${close}`),
      'no name above the dates': format(['Open Close'], (date, close) => `${date} 5 ${close}`),
      "pandas' index name": format(
        ['              Open   Close', 'Date'],
        (date, close) => `${date}  2000.0  ${close}`,
      ),
      'row numbers': format(['         Date   Close'], (date, close, i) => `${i}  ${date}  ${close}`),
      'an empty cell': format(
        ['Date        Open    Close   Low'],
        (date, close, i) => `${date}  ${i === 1 ? '      ' : '2000.0'}  ${close}  1`,
      ),
      'spaces inside cells': format(
        ['Trade date      Closing price'],
        (date, close) => `Mar ${date.slice(8)}, 2024    ${close.toLocaleString('fr').replace(/\s/, ' ')}`,
      ),
      'a time of day': format(['Date Time Close'], (date, close) => `${date} 16:00 ${close}`),
      'a Markdown table': format(['| Tag | Gold |', '|:--|--:|'], (date, close) => `| ${date} | ${close} |`),
    }),
  )('%s', async (_name, text) => {
    expect(await readPairs(text)).toEqual(THREE_CLOSES);
  });

  test('a missing cell that no alignment locates is refused', async () => {
    const text = 'Date Open Close Low\n2024-03-25 1 2 3\n2024-03-26 1 2 3\n2024-03-27 2 3';
    await expect(readSeries(text)).rejects.toThrow('line 4 has 3 cells, but the table has 4 columns');
  });
});

describe('JSON', () => {
  const records = THREE_CLOSES.map(([date, close]) => ({ date, close }));
  test.each(
    Object.entries({
      'nested 50,000 levels deep': `${'{"a":['.repeat(25_000)}{"a":${JSON.stringify(records)}}${']}'.repeat(25_000)}`,
      'nested fields': JSON.stringify(records.map(({ date, close }) => ({ date, quote: { USD: { open: 1, close } } }))),
      'a schema beside the records': JSON.stringify({ fields: [{ name: 'date' }, { name: 'close' }], data: records }),
      'a page of metadata before the records': JSON.stringify([{ page: 1 }, records]),
      'separate names and index': JSON.stringify({
        columns: ['Open', 'Close'],
        index: records.map(({ date }) => date),
        data: records.map(({ close }) => [1, close]),
      }),
      "Python's NaN": JSON.stringify([...records, { date: '2024-03-28', close: 0, note: 'NaN' }]).replace(':0', ':NaN'),
    }),
  )('%s', async (_name, text) => {
    expect(await readPairs(text)).toEqual(THREE_CLOSES);
  });
});

test('corrupted bytes of any binary format give finite rows or an input error', async () => {
  const files = [
    gzipSync(THREE_CLOSES_CSV),
    createZip({ 'a.csv': THREE_CLOSES_CSV }),
    ...['snappy', 'zstd', 'decimal'].map(readParquetFixture),
  ];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), fc.nat(), fc.nat(255), async (file, index, value) => {
      const result = await readSeries(Uint8Array.from(file).with(index % file.length, value)).catch((error) => error);
      if (result instanceof Error) expect(result).toMatchObject({ code: 'GOLD_BAD_INPUT' });
      else expect([...result.values, ...result.stamps].every(Number.isFinite)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the readers refuse an unknown option, and content that is not a file', async () => {
  await expect(readSeries(THREE_CLOSES_CSV, { colum: 'Close' })).rejects.toThrow('Did you mean "column"?');
  await expect(readSeries(THREE_CLOSES_CSV, { sheet_name: 'A' })).rejects.toThrow('Did you mean "sheet"?');
  await expect(readNews('', { labelColumn: 'a' })).rejects.toThrow('readNews: unknown option "labelColumn"');
  await expect(readLabelledNews('', { label: 'a' })).rejects.toThrow('readLabelledNews: unknown option "label"');
  await expect(readSeries(undefined)).rejects.toThrow('content must be a string or a Uint8Array');
});

test('the other functions refuse an unknown option too', () => {
  expect(() => schedule(dailySeries(['2024-03-25'], [1]), { known_at: '' })).toThrow('Did you mean "knownAt"?');
  expect(() => publicationTimes([], { timezone: 'UTC' })).toThrow('Did you mean "timeZone"?');
  expect(() => fillLagrange([1], [1], [1], { sides: 2 })).toThrow('Did you mean "side"?');
});
