import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readLabelledNews, readNews, readSeries } from '../src/index.ts';
import { THREE_CLOSES_CSV } from './read-pairs.ts';
import { createWorkbook } from './workbook.ts';

/** Each `{ option: value }` that a message offers. A column is offered by its number and, if unique, by its name. */
function listRemedies(message) {
  const [, option, choices] = /set (\w+) \(--[\w-]+\) to (?:one of )?(.*)$/.exec(message) ?? [];
  if (!option) return [];
  const matches = [...choices.matchAll(/(\d+ )?"([^"]*)"/g)];
  const isUnique = (name) => matches.filter((match) => match[2] === name).length === 1;
  const values = matches.flatMap(([, number, name]) => [
    ...(number ? [number.trim()] : []),
    ...(!number || isUnique(name) ? [name] : []),
  ]);
  return (matches.length > 0 ? values : choices.split(' or ')).map((value) => ({ [option]: value }));
}

/** Follows every remedy of every error, and returns the number of paths, all of which must end in rows. */
async function followRemedies(read, content, options, depth = 0) {
  const result = await read(content, options).catch((error) => error);
  if (!(result instanceof Error)) {
    expect((result.values ?? result.articles).length).toBeGreaterThan(0);
    return 1;
  }
  const remedies = listRemedies(result.message);
  expect(remedies.length > 0 && depth < 6, `${JSON.stringify(options)}: ${result.message}`).toBe(true);
  let pathCount = 0;
  for (const remedy of remedies) pathCount += await followRemedies(read, content, { ...options, ...remedy }, depth + 1);
  return pathCount;
}

const sheet = [
  ['Date', 'AM', 'PM'],
  ['2024-03-25', 1, 2],
  ['2024-03-26', 1, 2],
];
const weeks = '2024-03-11,2024-03-15,1\n2024-03-18,2024-03-22,2';
const tickers = 'Price,Close,Close,Open,Open\nTicker,GC=F,^GSPC,GC=F,^GSPC\nDate,,,,\n2024-03-25,1,2,3,4';

test.each([
  ['two unnamed date columns', weeks],
  ['two date columns with one name', `Date,Date,Close\n${weeks}`.replace('Date,Date', 'Week,Week')],
  ['names that differ in punctuation', `Week (,Week ),Close\n${weeks}`],
  ['serial days and no header', '45376,1.5\n45377,2.5'],
  ['a misspelt date column', THREE_CLOSES_CSV, { dateColumn: 'Dat' }],
  ['unnamed value columns', '2024-03-25,1,2\n2024-03-26,3,5'],
  ['repeated names', 'Date,Close,Close\n2024-03-25,1,2'],
  ['names that are numbers', 'Date,Name,3,2\n2024-03-25,a,1,2'],
  ['names that are symbols', 'Date,$,€\n2024-03-25,1,2'],
  ['a misspelt column', 'Date,Name,AM,PM\n2024-03-25,gold,1,2', { column: 'noon' }],
  ['tickers in columns', tickers],
  ['a misspelt ticker', tickers, { symbol: 'GC' }],
  ['a column that several tickers have', tickers, { column: 'Open' }],
  ['tickers in names', 'Date,Close_A,Close_B\n2024-03-25,1,2'],
  ['symbols that differ in case', 'Date,Code,Close\n2024-03-25,au,1\n2024-03-25,AU,2'],
  ['a misspelt symbol', 'Date,Code,Close\n2024-03-25,600,1\n2024-03-25,601,2', { symbol: '6' }],
  ['a year that may come first', 'Date,Close\n24/03/21,1\n24/03/22,2'],
  [
    'every ambiguity at once',
    'From;To;Code;AM;PM\n01/02/2024;02/02/2024;a;2.050;2.051\n01/02/2024;02/02/2024;b;2.050;2.051\n03/02/2024;04/02/2024;a;2.050;2.051',
  ],
  ['sheets', createWorkbook({ 'Gold &amp; silver': sheet, ' gold ': sheet, Gold: sheet })],
  ['a misspelt sheet', createWorkbook({ Gold: sheet }), { sheet: 'Silver' }],
  [
    'files and sheets in an archive',
    zipSync({
      'a/x.csv': Buffer.from(THREE_CLOSES_CSV),
      'b/x.csv': Buffer.from(THREE_CLOSES_CSV),
      'c.xlsx': createWorkbook({ A: sheet, B: sheet }),
    }),
  ],
])('prices, %s: every remedy works', async (_name, content, options = {}) => {
  await expect(readSeries(content, options)).rejects.toThrow();
  expect(await followRemedies(readSeries, content, options)).toBeGreaterThan(0);
});

test.each([
  ['unknown names below a title', readNews, 'Berita emas\nTanggal,Judul,Sumber\n2024-03-25,Emas naik,Kontan'],
  ['no header', readNews, '2024-03-25,Gold rises,Reuters\n2024-03-26,Gold falls,AP'],
  ['a long name', readNews, `date,${'very '.repeat(60)}long\n2024-03-25,Gold rises`],
  ['a misspelt text column', readNews, 'date,title\n2024-03-25,Gold rises', { textColumn: 'titel' }],
  ['a misspelt date column', readNews, ',title\n2024-03-25,Gold rises', { dateColumn: 'day' }],
  ['Unix times', readNews, 'ts,title\n1711324800,Gold rises'],
  ['an ambiguous date', readNews, 'date,title\n01/02/2024,Gold rises'],
  ['unknown names and no dates', readLabelledNews, 'judul,kelas\nEmas naik,positif'],
])('news, %s: every remedy works', async (_name, read, content, options = {}) => {
  await expect(read(content, options)).rejects.toThrow();
  expect(await followRemedies(read, content, options)).toBeGreaterThan(0);
});
