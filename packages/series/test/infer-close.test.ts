import { createRandom } from '@gold/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, formatDate, readSeries } from '../src/index.ts';
import { readPairs, THREE_CLOSES } from './read-pairs.ts';

const round = (value) => Math.round(100 * value) / 100;

/** Daily bars of a random walk. `gap` is the standard deviation overnight, relative to that of the session. */
function simulateBars(seed, count, gap = 0.1, start = 2000) {
  const random = createRandom(seed);
  let previous = start;
  return Array.from({ length: count }, (_, day) => {
    const open = round(previous * Math.exp(0.01 * gap * random.normal()));
    const close = round(open * Math.exp(0.01 * random.normal()));
    const high = round(Math.max(open, close) * (1 + 0.004 * Math.abs(random.normal())));
    const low = round(Math.min(open, close) * (1 - 0.004 * Math.abs(random.normal())));
    const extras = {
      previous,
      adjusted: round(0.8 * close),
      average: round((open + high + low + close) / 4),
      percent: `${round(100 * (close / previous - 1))}%`,
      difference: round(close - previous),
      volume: Math.round(5e4 * Math.exp(random.normal())),
      zero: 0,
    };
    previous = close;
    return { date: formatDate(Date.UTC(2020, 0, 1) + day * DAY), open, high, low, close, ...extras };
  });
}

const formatBars = (bars, keys) => bars.map((bar) => keys.map((key) => bar[key]).join()).join('\n');

test.each(
  Object.entries({
    Polish:
      'Data,Otwarcie,Najwyzszy,Najnizszy,Zamkniecie\n2024-03-25,2165,2181,2160,2171.4\n2024-03-26,2171.6,2199,2168,2178.9\n2024-03-27,2178.5,2197,2173,2194.2',
    'no header':
      '2024.03.25,2165,2181,2160,2171.4,902,0\n2024.03.26,2171.6,2199,2168,2178.9,881,0\n2024.03.27,2178.5,2197,2173,2194.2,795,0',
    'Turkish, newest first':
      'Tarih;Şimdi;Açılış;Yüksek;Düşük;Hac.;Fark %\n27.03.2024;2.194,2;2.178,9;2.199;2.173;12,5K;0,70%\n26.03.2024;2.178,9;2.171,4;2.185;2.166;11,2K;0,35%\n25.03.2024;2.171,4;2.165,0;2.177;2.160;10,9K;0,30%',
    'only a price and its change':
      'Дата,Изм.,Цена\n2024-03-25,1.2,2171.4\n2024-03-26,7.5,2178.9\n2024-03-27,15.3,2194.2',
    'Unix times and no header':
      '1711324800000,2165,2181,2160,2171.4\n1711411200000,2171.6,2199,2168,2178.9\n1711497600000,2178.5,2197,2173,2194.2',
  }),
)('the close is found from the numbers: %s', async (_name, text) => {
  expect(await readPairs(text)).toEqual(THREE_CLOSES);
  expect((await readSeries(text)).notes).toEqual([expect.stringContaining('is the closing price')]);
});

const extraKeys = fc.subarray(['previous', 'adjusted', 'average', 'percent', 'difference', 'volume', 'zero']);
const columnOrders = extraKeys.chain((extras) => {
  const keys = ['date', 'open', 'high', 'low', 'close', ...extras];
  return fc.shuffledSubarray(keys, { minLength: keys.length });
});

test('bars without names read as with them, in any order of columns and rows', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      columnOrders,
      fc.boolean(),
      fc.constantFrom(0, 0.1, 0.5),
      async (seed, keys, isReversed, gap) => {
        // With large gaps, 120 rows cannot tell the close from the day's average.
        fc.pre(gap < 0.5 || !keys.includes('average'));
        const bars = simulateBars(seed, 120, gap);
        const { values, ranges } = await readSeries(formatBars(isReversed ? bars.toReversed() : bars, keys));
        expect([...values]).toEqual(bars.map(({ close }) => close));
        expect([...ranges]).toEqual(bars.map(({ high, low }) => Math.log(high / low)));
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

test('a few bars give their close or an error, never another column', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), columnOrders, fc.integer({ min: 1, max: 12 }), async (seed, keys, count) => {
      const bars = simulateBars(seed, count);
      const result = await readSeries(formatBars(bars, keys)).catch((error) => error);
      if (result instanceof Error) expect(result.message).toContain('set column (--column)');
      else expect([...result.values]).toEqual(bars.map(({ close }) => close));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the prices of unrelated assets are never taken for a bar', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(1e6),
      fc.integer({ min: 12, max: 60 }),
      fc.constantFrom(1.01, 1.1, 3),
      async (seed, count, ratio) => {
        const assets = [0, 1, 2, 3, 4].map((i) => simulateBars(seed + i, count, 0, 100 * ratio ** i));
        const text = assets[0].map(({ date }, day) => [date, ...assets.map((bars) => bars[day].close)]).join('\n');
        await expect(readSeries(text)).rejects.toThrow('set column (--column)');
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});

test('a price before the dates is not taken for a row number', async () => {
  await expect(readSeries('2171,2024-03-25,902\n2178,2024-03-26,881')).rejects.toThrow('set column');
  expect(await readPairs(THREE_CLOSES.map((row, i) => [i, ...row]).join('\n'))).toEqual(THREE_CLOSES);
});

test('the bars of two instruments need a choice', async () => {
  const keys = ['open', 'high', 'low', 'close'];
  const silver = formatBars(simulateBars(2, 50, 0.1, 25), keys).split('\n');
  const text = formatBars(simulateBars(1, 50), ['date', ...keys]).replace(/$/gm, () => `,${silver.shift()}`);
  await expect(readSeries(text)).rejects.toThrow('one of 5 "column 5", 9 "column 9"');
});

test('old rows that repeat one price do not hide the close', async () => {
  const bars = simulateBars(1, 700).map((bar, day) =>
    day < 450 ? { ...bar, open: bar.close, high: bar.close, low: bar.close } : bar,
  );
  const { values } = await readSeries(formatBars(bars, ['date', 'open', 'high', 'low', 'close']));
  expect([...values]).toEqual(bars.map(({ close }) => close));
});

test('a named close gets its bounds from the numbers, and a requested open gets none', async () => {
  const bars = simulateBars(1, 30);
  const text = `Fecha,Último,Apertura,Máximo,Mínimo\n${formatBars(bars, ['date', 'close', 'open', 'high', 'low'])}`;
  expect(await readSeries(text)).toMatchObject({ notes: [], ranges: { 0: Math.log(bars[0].high / bars[0].low) } });
  expect((await readSeries(text, { column: 'Apertura' })).ranges.every(Number.isNaN)).toBe(true);
});
