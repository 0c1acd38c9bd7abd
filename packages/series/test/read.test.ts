import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readSeries } from '../src/index.ts';
import { readPairs } from './read-pairs.ts';

/** Easter 2024: the holidays between these rows must not become rows. */
const PRICES = [
  ['2024-03-28', 2214.35],
  ['2024-04-01', 2250.5],
  ['2024-04-02', 2264],
];
const formatRows = (format) => PRICES.map(([date, price]) => format(...date.split('-'), price)).join('\n');
const plain = formatRows((y, m, d, price) => `${y}-${m}-${d},${price}`);
const ohlc = formatRows((y, m, d, price) => `${y}-${m}-${d},1,2,3,${price}`);
const getMonthName = (m) => (m === '03' ? 'Mar' : 'Apr');
const toSerialDay = (y, m, d) => Date.UTC(y, m - 1, d) / 864e5 + 25569;

describe('the same prices, however they are saved', () => {
  test.each(
    Object.entries({
      'a FRED series with a hole': `observation_date,DFII10\n${plain}\n2024-04-03,`,
      'missing-value marks': `DATE,X\n2024-03-25,.\n2024-03-26,#N/A\n2024-03-27,null\n${plain}`,
      'open, high, low and close': `Date,Open,High,Low,Close\r\n${ohlc.replaceAll('\n', '\r\n')}\r\n`,
      'prefixed names': `Date,DXY_Open,DXY_High,DXY_Low,DXY_Close\n${ohlc}`,
      'close beside its namesakes': `Date,Prev Close,Adj Close,Price,Close\n${ohlc}`,
      "yesterday's close beside the last": `Fecha,Apertura,Cierre anterior,Pre Close,Último\n${ohlc}`,
      'turnover beside the last': `Date,Open,Traded Value,Schluss Vortag,LTP\n${ohlc}`,
      'a settlement date beside the date': `Value Date,Date,Price\n${formatRows((y, m, d, price) => `${y}-05-${d},${y}-${m}-${d},${price}`)}`,
      'French months': `Date;Cours\n${formatRows((y, m, d, price) => `${d} ${m === '03' ? 'mars' : 'avr.'} ${y};${price}`)}`,
      'Korean dates': `Date,Close\n${formatRows((y, m, d, price) => `${y}년 ${m}월 ${d}일,${price}`)}`,
      'a zone by its letters': `Date,Close\n${formatRows((y, m, d, price) => `${y}.${m}.${d}. 16:00:00 EDT,${price}`)}`,
      'Chinese names': `日期,开盘,高,低,收盘\n${ohlc}`,
      "yfinance's three header rows": `Price,Open,High,Low,Close\nTicker,GC=F,GC=F,GC=F,GC=F\nDate,,,,\n${ohlc}`,
      'titles, units and a footer': `Gold\nExported,2024-05-01\n\nDate,Open,High,Low,Close\n,USD,USD,USD,USD\n${ohlc}\nTotal,3,6,9,6728.85`,
      'an export date in the date column': `2024-05-01\nDate,Close\n${plain}`,
      'no header': plain,
      'a separator line and no header': `sep=;\n${plain.replaceAll(',', ';')}`,
      'newest first, with a repeat': `Date,Close\n${plain.split('\n').reverse().join('\n')}\n2024-04-01,2250.5`,
      'row numbers': `,date,gold\n${formatRows((y, m, d, price) => `${+d},${y}-${m}-${d},${price}`)}`,
      'compact dates': `trade_date,close\n${formatRows((y, m, d, price) => `${y}${m}${d},${price}`)}`,
      'month first with thousands': `Date,Price\n${formatRows((y, m, d, price) => `${+m}/${+d}/${y},"$${price.toLocaleString('en')}"`)}`,
      'semicolons and decimal commas': `sep=;\nDatum;Schluss\n${formatRows((y, m, d, price) => `${d}.${m}.${y};${price.toLocaleString('de')}`)}`,
      'tabs and brackets': `<DATE>\t<CLOSE>\n${formatRows((y, m, d, price) => `${y}.${m}.${d}\t${price}`)}`,
      'month names': `Date,Close\n${formatRows((y, m, d, price) => `"${getMonthName(m)} ${d}, ${y}",${price}`)}`,
      'short years': `Date,Close\n${formatRows((y, m, d, price) => `${d}-${getMonthName(m)}-${y.slice(2)},${price}`)}`,
      'Chinese dates': `日期,收盘价\n${formatRows((y, m, d, price) => `${y}年${+m}月${+d}日,${price}`)}`,
      'serial days': `Date,Close\n${formatRows((y, m, d, price) => `${toSerialDay(y, m, d)},${price}`)}`,
      'midnight stamps': `Date,close\n${formatRows((y, m, d, price) => `${y}-${m}-${d} 00:00:00+05:30,${price}`)}`,
      "the LBMA's JSON": JSON.stringify(PRICES.map(([d, price]) => ({ is_cms_locked: 0, d, v: [price, 1, null] }))),
      'wrapped JSON records': JSON.stringify({ data: PRICES.map(([date, close]) => ({ close, date })) }),
      'JSON Lines': PRICES.map(([date, close]) => JSON.stringify({ date, close })).join('\n'),
      'JSON pairs': JSON.stringify(PRICES),
    }),
  )('%s', async (_name, text) => {
    expect(await readPairs(text)).toEqual(PRICES);
    expect(await readPairs(Buffer.from(`\ufeff${text}`, 'utf16le'))).toEqual(PRICES);
  });
});

test('a column is chosen by name in any case, or by number', async () => {
  for (const column of ['high', 3])
    expect((await readPairs(`Date,Open,High,Low,Close\n${ohlc}`, { column }))[0][1]).toBe(2);
  expect(await readPairs('[{"d":"2024-01-02","v":[1,2,3]}]', { column: 'GBP' })).toEqual([['2024-01-02', 2]]);
});

test("a bar's range is read beside its close only, whichever way round", async () => {
  const text = 'Date,Open,High,Low,Close\n2024-01-02,1,4,2,3\n2024-01-03,1,2,4,3\n2024-01-04,1,,2,3';
  expect([...(await readSeries(text)).ranges]).toEqual([Math.LN2, Math.LN2, Number.NaN]);
  expect((await readSeries(text, { column: 'Open' })).ranges.every(Number.isNaN)).toBe(true);
});

test('options settle what is ambiguous', async () => {
  expect(await readPairs('Date;Close\n01/02/2024;2.050', { dateOrder: 'dmy', decimal: ',' })).toEqual([
    ['2024-02-01', 2050],
  ]);
  expect(await readPairs('Date;Close\n01/02/2024;2.050', { dateOrder: 'mdy', decimal: '.' })).toEqual([
    ['2024-01-02', 2.05],
  ]);
});

test('negative values keep their sign in every spelling', async () => {
  const series = await readSeries('date,rate\n2024-01-01,-1.5\n2024-01-02,−1.5\n2024-01-03,(1.5)\n2024-01-04,1.5-');
  expect([...series.values]).toEqual([-1.5, -1.5, -1.5, -1.5]);
});

test('hourly bars keep their times, from one column or two', async () => {
  expect(await readPairs('Datetime,Close\n2024-01-02T09:00-05:00,1\n2024-01-02T10:00-05:00,2')).toEqual([
    ['2024-01-02T09:00:00-05:00', 1],
    ['2024-01-02T10:00:00-05:00', 2],
  ]);
  expect(await readPairs('Date,Time,Close\n2024.01.02,12:00 AM,1\n2024.01.02,1:00 PM,2')).toEqual([
    ['2024-01-02T00:00:00', 1],
    ['2024-01-02T13:00:00', 2],
  ]);
});

test.each([
  '<TICKER>,<DATE>,<TIME>,<CLOSE>\nX,20240322,90000,1\nX,20240322,100000,2',
  'Time,Date,Close\n09:00,2024-03-22,1\n10:00,2024-03-22,2',
  'Date,Close\n202403220900,1\n202403221000,2',
  'Date,Close\n2024032209,1\n2024032210,2',
])('%j holds hourly bars', async (text) => {
  expect(await readPairs(text)).toEqual([
    ['2024-03-22T09:00:00', 1],
    ['2024-03-22T10:00:00', 2],
  ]);
});

test.each(['Mar-24', '03/2024', '202403', 'März 2024'])('%s is a month', async (month) => {
  expect(await readPairs(`Month,Close\n${month},1`)).toEqual([['2024-03-01', 1]]);
});

test('a year that comes first, and one of two date columns, can be chosen', async () => {
  expect(await readPairs('Date,Close\n24/03/22,1', { dateOrder: 'ymd' })).toEqual([['2024-03-22', 1]]);
  expect(await readPairs('Start,End,Close\n2024-03-18,2024-03-22,1', { dateColumn: 'end' })).toEqual([
    ['2024-03-22', 1],
  ]);
});

test('what was left out is reported', async () => {
  const { notes } = await readSeries(`Date,Close\n2024-03-27,\n${plain}\n2024-04-02,2264\nSource: us`);
  expect(notes).toEqual([
    'Rows with no value left out: 1, first on line 2.',
    'Rows with no date left out: 1, first on line 7.',
    'Repeated rows left out: 1.',
  ]);
});

test.each([
  ['', 'the file is empty'],
  ['<!DOCTYPE html><p>Sign in', 'a web page'],
  ['Date,Close\n', 'no rows'],
  ['a,b\n1,2\n3,4', 'no column of dates'],
  ['Date,Name\n2024-01-02,gold\n2024-01-03,gold', 'no column of numbers'],
  ['Date,Close\n2024-01-02,\n2024-01-03,', 'no numbers in "Close"'],
  [`Date,Close\n${plain}\n2024-04-31,5`, 'line 5: "2024-04-31" is not a date'],
  [`Date,Close\n2024-0327,5\n${plain}`, 'line 2: "2024-0327" is not a date'],
  [`Date,Close\n${plain}\n,5`, 'line 5: "" is not a date'],
  [`Date,Close\n${plain}\n2024-04-03,about 5`, 'line 5: "about 5" in "Close" is not a number'],
  [`Date,Close\n${plain}\n2024-04-03,1e999`, 'line 5: "1e999"'],
  [`Date,Close\n${plain}\n2024-04-03,"2,5"`, 'line 5: "2,5"'],
  [`Date,Close\n${plain}\n2024-04-03,2,270.5`, 'line 5 has 3 cells'],
  [`Date,Close\n${plain}\n2024-04-03,"5`, 'line 5 has a quotation mark'],
  [`Date,Close\n${plain}\n2024-04-01,5`, '2024-04-01 has two values, 2250.5 on line 3 and 5 on line 5'],
  ['Date,Close\n01/02/2024,5', 'set dateOrder'],
  ['Date,Close\n13/02/2024,5\n02/14/2024,5', '"13/02/2024" on line 2 has the day first'],
  ['Date;Close\n2024-01-02;2.050', 'set decimal'],
  ['Date,AM,PM\n2024-01-02,1,2', 'set column (--column) to one of 2 "AM", 3 "PM"'],
  ['Date,Close,Close\n2024-01-02,1,2', 'cannot tell which column'],
  ['Date,Close\n24/03/21,1\n24/03/22,2', 'may have the year first'],
  ['Start,End,Close\n2024-03-11,2024-03-15,1\n2024-03-18,2024-03-22,1', 'set dateColumn'],
  ['Datum,Kurs\n2024-03-22,"65,142"', 'set decimal'],
  [`Date,Close\nLive,2300\n${plain}`, 'line 2: "Live" is not a date'],
  ['Date,Volume\n2024-01-02,1', 'no closing price'],
  ['[{"date":', 'not valid JSON'],
])('%j is refused with its cause', async (text, message) => {
  await expect(readSeries(text)).rejects.toMatchObject({
    code: 'GOLD_BAD_INPUT',
    message: expect.stringContaining(message),
  });
});

test('a corrupted file gives finite, ordered rows or an input error', async () => {
  const clean = fc.constantFrom(
    `Date,Open,High,Low,Close\n${ohlc}`,
    JSON.stringify(PRICES.map(([date, close]) => ({ date, close }))),
  );
  const insertion = fc.string({ unit: fc.constantFrom(...',;"\n-.e09[]{}: '), maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(clean, fc.nat(110), fc.nat(30), insertion, async (text, at, length, insert) => {
      const result = await readSeries(text.slice(0, at) + insert + text.slice(at + length)).catch((error) => error);
      if (result instanceof Error) {
        expect(result.code).toBe('GOLD_BAD_INPUT');
      } else {
        expect(result.values.every(Number.isFinite)).toBe(true);
        expect(result.stamps.every((stamp, i) => i === 0 || stamp > result.stamps[i - 1])).toBe(true);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
