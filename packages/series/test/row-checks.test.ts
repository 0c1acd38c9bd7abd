import { createRandom } from '@gold/internal';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createSeries,
  DAY,
  dailySeries,
  findDefects,
  findRowDefects,
  formatDate,
  publicationTimes,
  readNews,
  readSeries,
  sliceSeries,
} from '../src/index.ts';

const ROW_COUNT = 500;
/** Weekdays from Monday 2021-01-04 on. */
const DATES = Array.from({ length: ROW_COUNT }, (_, i) =>
  formatDate(Date.UTC(2021, 0, 4) + (i + 2 * Math.floor(i / 5)) * DAY),
);

/** A price near 2,300 that changes on a share of its rows, by 1% as a standard deviation. */
function simulatePrices(seed, changeShare = 1) {
  const random = createRandom(seed);
  let price = 2300;
  return DATES.map(() => {
    if (random.uniform() < changeShare) price *= Math.exp(0.01 * random.normal());
    return price;
  });
}
const PRICES = simulatePrices(1);
const listDefects = (values, options) =>
  findRowDefects(dailySeries(DATES, values), options).map(({ kind, start, end }) => [kind, start, end]);

describe('values', () => {
  test('a typo is one row, and a change of unit lasts', () => {
    expect(listDefects(PRICES.with(100, PRICES[100] * 100))).toEqual([['jump', 100, 101]]);
    expect(listDefects(PRICES.map((price, i) => (i < 100 ? price : price / 2)))).toEqual([['outlier', 100, ROW_COUNT]]);
  });

  test('a change of unit that ends is named with its last row', () => {
    const prices = PRICES.map((price, i) => (i >= 100 && i < 120 ? price / 2 : price));
    expect(findRowDefects(dailySeries(DATES, prices))[0].message).toMatch(
      new RegExp(`affects 20 rows, up to line \\d+ \\(${DATES[119]}\\)`),
    );
  });

  test('a typo in the first rows of a target', () => {
    expect(listDefects(PRICES.with(2, PRICES[2] * 2))).toEqual([['outlier', 2, 3]]);
  });

  test('transposed digits count from a smaller size than another move does', () => {
    const prices = PRICES.map((price) => (price * 2130) / PRICES.at(-2));
    expect(listDefects(prices.map((price) => price + 10).with(-1, 2410))).toEqual([['outlier', 499, 500]]);
    expect(listDefects(prices.with(-1, 2450))).toEqual([]);
  });

  test('a move that resembles transposed digits is accepted once it lasts', () => {
    const prices = PRICES.map((price, i) => (i < 300 ? (price * 2140) / PRICES[299] : (price * 2410) / PRICES[300]));
    expect(listDefects(prices)).toEqual([['outlier', 300, 303]]);
    const confirmMove = (_validRow, row) => (row > 300 ? false : undefined);
    expect(listDefects(prices, { confirmMove })).toEqual([['outlier', 300, ROW_COUNT]]);
  });

  test('a step that only undoes a smaller one starts no defect', () => {
    const prices = PRICES.with(100, PRICES[99] * 0.64).with(101, PRICES[99] * 1.05);
    expect(listDefects(prices, { kind: 'impliedVolatility' })).toEqual([]);
  });

  test('a factor may turn negative, but not into its mirror image', () => {
    expect(listDefects(PRICES.with(100, -2 * PRICES[100]), { kind: 'factor' })).toEqual([]);
    expect(listDefects(PRICES.with(100, -PRICES[100]), { kind: 'factor' })).toEqual([['outlier', 100, 101]]);
  });

  test('a price that is often unchanged is not filled', () => {
    for (const share of [0.25, 0.5, 0.7]) expect(listDefects(simulatePrices(2, share))).toEqual([]);
  });

  test('a filled tail is found when its values differ by rounding error', () => {
    const filled = PRICES.map((price, i) => (i < 480 ? price : PRICES[479]));
    expect(listDefects(filled)).toMatchObject([['flat', expect.any(Number), ROW_COUNT]]);
    expect(listDefects(filled.map((price, i) => price * (1 + (i % 3) * 1e-15)))).toEqual(listDefects(filled));
  });

  test('holidays that are filled forward are not defects', () => {
    expect(listDefects(PRICES.map((price, i) => (i % 60 > 57 ? PRICES[i - (i % 60) + 57] : price)))).toEqual([]);
  });

  test('adjusted closes beside unadjusted bars are not defects', () => {
    const rows = PRICES.map((price, i) => ({
      stamp: Date.parse(DATES[i]),
      offset: Number.NaN,
      value: price * (0.8 + (0.2 * i) / ROW_COUNT),
      high: price * 1.005,
      low: price * 0.995,
      line: i + 2,
    }));
    expect(findRowDefects(createSeries('Adj Close', rows))).toEqual([]);
  });

  test('whether a row is defective depends on no later row', async () => {
    const edit = fc.tuple(
      fc.nat(ROW_COUNT - 1),
      fc.integer({ min: 1, max: 30 }),
      fc.constantFrom(0.01, 0.5, 1.3, 10, 'fill'),
    );
    const kind = fc.constantFrom('target', 'lead', 'exchangeRate', 'impliedVolatility', 'factor');
    await fc.assert(
      fc.property(
        fc.array(edit, { maxLength: 4 }),
        kind,
        fc.integer({ min: 100, max: ROW_COUNT }),
        (edits, kind, cut) => {
          const values = [...PRICES];
          for (const [start, length, factor] of edits)
            for (let i = start; i < Math.min(ROW_COUNT, start + length); i++)
              values[i] = factor === 'fill' ? values[start] : values[i] * factor;
          const series = dailySeries(DATES, values);
          const listEarlier = (each) =>
            findRowDefects(each, { kind })
              .filter((defect) => defect.start < (defect.kind === 'spike' ? cut - 1 : cut))
              .map((defect) => [defect.kind, defect.start, Math.min(defect.end, cut)]);
          expect(listEarlier(sliceSeries(series, 0, cut))).toEqual(listEarlier(series));
        },
      ),
    );
  });

  test('an unknown option or kind is refused', () => {
    expect(() => listDefects(PRICES, { verified_dates: [] })).toThrow('Did you mean "verifiedDates"?');
    expect(() => listDefects(PRICES, { kind: 'price' })).toThrow('kind');
  });
});

describe('days swapped with months', () => {
  const swapDate = (date) =>
    Number(date.slice(8)) > 12 ? date : `${date.slice(0, 5)}${date.slice(8)}-${date.slice(5, 7)}`;
  const toLines = (isSwapped) => DATES.map((date, i) => `${isSwapped(date) ? swapDate(date) : date},${PRICES[i]}`);
  const readLines = (lines) => readSeries(`Date,Close\n${lines.join('\n')}`);

  test.each([
    ['every row', () => true],
    ['the last year', (date) => date >= '2022'],
    ['one row', (date) => date === '2021-03-10'],
  ])('in %s stop the reader, in either order', async (_name, isSwapped) => {
    const lines = toLines(isSwapped);
    for (const ordered of [lines, lines.toReversed()])
      await expect(readLines(ordered)).rejects.toThrow(/Days and months look swapped: line \d+/);
  });

  test('are found in a file that was sorted afterwards', async () => {
    const series = await readLines(toLines(() => true).sort());
    expect(findDefects(series)[0]).toMatchObject({ kind: 'swapped dates' });
  });

  test('are found in last rows that stay in order', async () => {
    const lines = toLines((date) => date >= '2022-03-09').slice(0, DATES.indexOf('2022-03-10') + 1);
    expect(findDefects(await readLines(lines))[0].message).toContain('dated 2022-09-03, but fits 2022-03-09');
  });

  test('are not found in a file with one wrong value', () => {
    const dates = DATES.filter((date) => date <= '2022-07-15');
    for (let row = dates.length - 10; row < dates.length; row++) {
      const values = PRICES.slice(0, dates.length).with(row, PRICES[row] * 100);
      expect(findDefects(dailySeries(dates, values)).map(({ kind }) => kind)).toEqual(['jump']);
    }
  });

  test('are not found in shuffled rows, or in monthly rows', async () => {
    const lines = toLines(() => false);
    const shuffled = lines.map((_, i) => lines[(i * 137) % ROW_COUNT]);
    expect(findDefects(await readLines(shuffled))).toEqual([]);
    const months = Array.from({ length: 38 }, (_, i) => formatDate(Date.UTC(2021, i, 1)));
    expect(findDefects(dailySeries(months, PRICES.slice(0, 38)))).toEqual([]);
  });
});

test('an article with only a date is known once that date has ended at its written offset', async () => {
  const { articles } = await readNews('date,title\n2024-01-15T00:00:00-05:00,Gold rises');
  expect(publicationTimes(articles, { timeZone: 'Asia/Shanghai' })[0]).toBe(Date.parse('2024-01-16T04:59:59.999Z'));
});

describe('rows appended with the open and the close exchanged', () => {
  const formatLine = (row, isExchanged) => {
    const [open, close] = [(PRICES[row - 1] ?? PRICES[0]) + (row % 3) * 0.2, PRICES[row]];
    const [first, last] = isExchanged ? [close, open] : [open, close];
    return [DATES[row], first, Math.max(open, close) + 3, Math.min(open, close) - 3, last].join();
  };
  const lines = DATES.map((_, row) => formatLine(row, row >= 490));
  const readLines = (body) => readSeries(['Date,Open,High,Low,Close', ...body].join('\n'));

  test('stop the reader, in either order of the rows', async () => {
    await expect(readLines(lines)).rejects.toThrow('from about line 492 to line 501 the open and the close look');
    await expect(readLines(lines.toReversed())).rejects.toThrow('the open and the close look exchanged');
  });

  test('are read after each remedy that the message names', async () => {
    const reordered = DATES.map((_, row) => formatLine(row, false));
    for (const body of [reordered, lines.toSpliced(490, 0, 'Date,Close,High,Low,Open')])
      expect([...(await readLines(body)).values]).toEqual(PRICES);
  });
});
