import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY, dailySeries, findDefects, formatDate, readNews, readSeries, toCsv } from '../src/index.ts';
import { readPairs } from './read-pairs.ts';
import { createWorkbook } from './workbook.ts';

const PRICES = [
  ['2024-03-27', 2192.7],
  ['2024-03-28', 2214.35],
];
const [dates, values] = [0, 1].map((k) => PRICES.map((row) => row[k]));
const titledSheet = [
  [],
  [null, 'Gold price per troy ounce'],
  [],
  [null, null, null, 'USD', 'EUR'],
  [null, null, new Date('2024-03-26'), '#N/A', 1],
  ...PRICES.map(([date, price]) => [null, null, new Date(date), price, 1]),
];
const longTable = `,交易时间,合约,收盘价\n${PRICES.flatMap(([date, price], i) => [`${2 * i},${date},Au99.95,1`, `${2 * i + 1},${date},Au99.99,${price}`]).join('\n')}`;
const chart = {
  chart: {
    result: [
      {
        meta: { validRanges: ['1d', '5d', '1mo'] },
        timestamp: dates.map((date) => Date.parse(date) / 1000 + 14_400),
        indicators: { quote: [{ open: [1, 1], close: values }] },
      },
    ],
  },
};

test.each([
  [
    'a workbook with titles and an unnamed date column',
    createWorkbook({ Disclaimer: [['Printed', new Date('2024-05-01')]], Daily: titledSheet }),
  ],
  ['the sheet asked for', createWorkbook({ Yearly: titledSheet.slice(0, 6), Daily: titledSheet }), { sheet: 'daily' }],
  [
    'a workbook with dates and numbers as text',
    createWorkbook({ A: [['Date', 'Close'], ...PRICES.map(([date, price]) => [date, String(price)])] }),
  ],
  ['one symbol of a long table', longTable, { symbol: 'au99.99' }],
  ['a table with one symbol', `Date,symbol,close\n${PRICES.map(([date, price]) => `${date},X,${price}`).join('\n')}`],
  [
    'a front contract that changes',
    `Date,Contract,Close\n${PRICES.map(([date, price], i) => `${date},GC${i},${price}`).join('\n')}`,
  ],
  ["Yahoo's chart, inside a recording", JSON.stringify({ response: { bodyJson: chart } })],
  ['parallel JSON columns', JSON.stringify({ date: dates, close: values })],
  [
    'JSON keyed by date',
    JSON.stringify({
      meta: { n: 2 },
      daily: Object.fromEntries(PRICES.map(([date, price]) => [date, { '1. open': 1, '4. close': `${price}` }])),
    }),
  ],
  [
    "pandas' JSON",
    JSON.stringify({
      Open: Object.fromEntries(dates.map((date) => [Date.parse(date), 1])),
      Close: Object.fromEntries(PRICES.map(([date, price]) => [Date.parse(date), price])),
    }),
  ],
  ['dates a day early', `Date,Close\n2024-03-26,${values[0]}\n2024-03-27,${values[1]}`, { shiftDays: 1 }],
])('%s', async (_name, content, options?) => {
  expect(await readPairs(content, options)).toEqual(PRICES);
});

test.each(['1', 'true'])('a workbook with date1904="%s" counts its days from 1904', async (flag) => {
  const bytes = createWorkbook(
    {
      A: [
        ['Date', 'Close'],
        [new Date('2020-03-27'), 1],
      ],
    },
    `<workbookPr date1904="${flag}"/>`,
  );
  expect(await readPairs(bytes)).toEqual([['2024-03-28', 1]]);
});

test('a large file reads like a small one', async () => {
  const row = (i) => `${formatDate((i >> 1) * DAY)},${600 + (i % 2)},7,${i + 2},${i + 1},${i + 1.5},9`;
  const text = `Date,Code,Open,High,Low,Close,Volume\n${Array.from({ length: 60_000 }, (_, i) => row(i)).join('\n')}`;
  const { values, ranges } = await readSeries(text, { symbol: '601' });
  expect([values.length, values.at(-1), ranges.at(-1)]).toEqual([30_000, 60_000.5, Math.log(60_001 / 60_000)]);
});

test('a workbook keeps hours, and news', async () => {
  const times = ['2024-03-27T09:00:00', '2024-03-27T10:00:00'];
  const bytes = createWorkbook({
    A: [['Time', 'Close', 'Title'], ...times.map((time) => [new Date(`${time}Z`), 5, 'Gold'])],
  });
  expect(await readPairs(bytes)).toEqual(times.map((time) => [time, 5]));
  expect((await readNews(bytes)).articles).toMatchObject([{ title: 'Gold', timed: true }, { line: 3 }]);
});

test.each([
  [createWorkbook({ Yearly: titledSheet, Daily: titledSheet }), {}, 'set sheet (--sheet) to one of "Yearly", "Daily"'],
  [createWorkbook({ Daily: titledSheet }), { sheet: 'Weekly' }, 'there is no sheet "Weekly"'],
  [createWorkbook({ Daily: titledSheet }).subarray(0, 200), {}, 'xlsx workbook is corrupt or incomplete'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), {}, 'save it as xlsx or CSV'],
  [longTable, {}, '"合约" holds several instruments; set symbol (--symbol) to one of "Au99.95", "Au99.99"'],
  [longTable, { symbol: 'Ag' }, 'no row has the symbol "Ag"'],
  ['\n'.repeat(2_000_001), {}, 'over the limit of 2,000,000 lines'],
])('case %# is refused with its cause', async (content, options, message) => {
  await expect(readSeries(content, options)).rejects.toThrow(message);
});

test('mutated and truncated bytes give finite rows or an input error', async () => {
  const news = 'published,title\n2024-03-27T09:00Z,"Gold, up"\n2024-03-28,金价';
  const files = [
    createWorkbook({ Daily: titledSheet }),
    ...[longTable, JSON.stringify(chart), news].map((text) => Buffer.from(text)),
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), edits, fc.option(fc.nat()), async (file, changes, cut) => {
      const bytes = Uint8Array.from(file).subarray(0, cut === null ? undefined : cut % file.length);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      const numbers = [
        readSeries(bytes).then((series) => [...series.values, ...series.stamps]),
        readNews(bytes).then(({ articles }) => articles.map(({ stamp }) => stamp)),
      ];
      for (const result of await Promise.allSettled(numbers)) {
        if (result.status === 'rejected') expect(result.reason).toMatchObject({ code: 'GOLD_BAD_INPUT' });
        else expect(result.value.every(Number.isFinite)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

describe('what looks wrong', () => {
  /** 200 days from Monday 2024-01-01, where `keep` has them. */
  function defects(keep, value = (day) => 100 + (day % 9)) {
    const days = Array.from({ length: 200 }, (_, day) => day).filter(keep);
    return findDefects(
      dailySeries(
        days.map((day) => formatDate(Date.UTC(2024, 0, 1) + day * DAY)),
        days.map(value),
      ),
    );
  }
  const weekday = (day) => day % 7 < 5;

  test('nothing, in weekdays with a long holiday, weekly Sundays, or a rate near zero', () => {
    expect(defects((day) => weekday(day) && (day < 40 || day > 50))).toEqual([]);
    expect(defects((day) => day % 7 === 6)).toEqual([]);
    expect(defects(weekday, (day) => (day % 3 === 0 ? 0.01 : 0.03 * (day % 5) + 0.02))).toEqual([]);
  });

  test('Sundays but no Fridays', () => {
    expect(defects((day) => weekday(day + 1))).toEqual([
      { kind: 'shifted dates', message: expect.stringContaining('--shift-days') },
    ]);
  });

  test('a value 100 times off', () => {
    expect(defects(weekday, (day) => (day === 8 ? 1 : 100))).toEqual([
      { kind: 'jump', message: expect.stringContaining('(2024-01-09) the value goes from 100 to 1') },
    ]);
  });

  test('a run of equal values in a price that usually moves', () => {
    expect(defects(weekday, (day) => 100 + (day > 50 && day < 100 ? 0 : day % 9))).toMatchObject([{ kind: 'flat' }]);
  });

  test('a gap', () => {
    expect(defects((day) => weekday(day) && (day < 30 || day > 69))).toEqual([
      { kind: 'gap', message: 'There is a gap of 41 days from 2024-01-30 to 2024-03-11.' },
    ]);
  });

  test('conflicting duplicates and a high below the low', async () => {
    const { notes } = await readSeries('Date,High,Low,Close\n2024-01-02,1,3,2\n2024-01-02,3,1,2.5', {
      allowConflicts: true,
    });
    expect(notes).toEqual([
      expect.stringContaining('high below the low: 1'),
      expect.stringContaining('2024-01-02 has two values'),
    ]);
  });
});

test('text written to CSV cannot pass for a formula, and numbers stay numbers', () => {
  expect(toCsv(['a'], [['=1+1'], ['-2+3'], ['@x'], ['-1.5'], [-2]])).toBe(`a\n"'=1+1"\n"'-2+3"\n"'@x"\n-1.5\n-2\n`);
});
