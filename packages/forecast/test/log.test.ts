import { createRandom } from '@gold/internal';
import { dailySeries } from '@gold/series';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { forecast, train, updateLog } from '../src/index.ts';
import { createRandomWalk, listWeekdays, SMALL_SETTINGS } from './markets.ts';

const dates = listWeekdays(160);
const spot = createRandomWalk(dates).values.map((price) => Number(price.toFixed(2)));
/** The same asset in another market: 0.2% dearer, and priced at another time of day. */
const random = createRandom(7);
const future = spot.map((price) => Number((price * Math.exp(0.002 + 0.004 * random.normal())).toFixed(1)));

const createStudy = (prices, rowCount) => ({
  name: '',
  ...SMALL_SETTINGS,
  target: { series: dailySeries(dates.slice(0, rowCount), prices.slice(0, rowCount)) },
});

/** The log after one run on each `[prices, rowCount]`. */
async function appendRuns(text, ...runs) {
  for (const [prices, rowCount] of runs) {
    const study = createStudy(prices, rowCount);
    ({ text } = await updateLog(text, await forecast(study, { models: ['naive'], quantiles: [0.5] }), study));
  }
  return text;
}
const toVersion1 = (text) => text.replace(/,[^,\n]*$/gm, '');
const readColumn = (text, index) =>
  text
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split(',')[index]);

describe.each([
  ['current', (text) => text],
  ['version 1', toVersion1],
])('a %s log', (_name, convert) => {
  test.each([150, 151])('of one row refuses another market at the same price level, with %i rows', async (rowCount) => {
    const text = convert(await appendRuns('', [spot, 150]));
    await expect(appendRuns(text, [future, rowCount])).rejects.toThrow('the log of another series');
    await expect(appendRuns(text, [spot.map((price) => price * 1.003), rowCount])).rejects.toThrow('another series');
    expect(readColumn(await appendRuns(text, [spot, rowCount]), 3).at(-1)).toBe(dates[rowCount - 1]);
  });

  test('rescores a revised price, and older data does not undo that', () =>
    fc.assert(
      fc.asyncProperty(fc.double({ min: 0.98, max: 1.02, noNaN: true }), async (factor) => {
        const provisional = spot.with(150, spot[150] * factor);
        const text = convert(await appendRuns('', [spot, 150], [provisional, 151]));
        const revised = await appendRuns(text, [spot, 152], [provisional, 151]);
        expect(readColumn(revised, 6)).toEqual([String(spot[150]), String(spot[151]), '']);
        expect(readColumn(revised, 7)[0]).toBe(readColumn(await appendRuns('', [spot, 150], [spot, 151]), 7)[0]);
      }),
      { numRuns: 5 },
    ));
});

test('a log accepts a series whose latest price is revised every day, from its first row on', async () => {
  const runs = [150, 151, 152, 153].map((rowCount) => [spot.with(rowCount - 1, spot[rowCount - 1] * 1.01), rowCount]);
  const actuals = readColumn(await appendRuns('', ...runs, [spot, 154]), 6);
  expect(actuals.slice(0, -1).map(Number)).toEqual([...spot.slice(150, 154)]);
});

test('a row that the forecast leaves out is not an outcome', async () => {
  const text = await appendRuns('', [spot, 150], [spot.with(150, spot[150] * 2), 153]);
  expect(readColumn(text, 6)[0]).toBe(String(spot[151]));
});

test('a log accepts its series rounded to fewer decimals', async () => {
  const text = await appendRuns('', [spot, 150], [spot.map(Math.round), 151]);
  expect(readColumn(text, 6)[0]).toBe(String(Math.round(spot[150])));
});

test('a replay of another series from before the log starts is refused', async () => {
  const text = await appendRuns('', [spot, 160]);
  const study = createStudy(future, 120);
  const result = await forecast(study, { models: ['naive'], quantiles: [0.5] });
  const fullSeries = createStudy(future, 160).target.series;
  await expect(updateLog(text, result, study, { fullSeries })).rejects.toThrow('another series');
});

test('a version 1 log that holds a typing error accepts its correction', async () => {
  const text = toVersion1(await appendRuns('', [spot, 150], [spot, 151])).replaceAll(`,${spot[150]},`, ',1900,');
  expect(readColumn(await appendRuns(text, [spot, 152]), 6)[0]).toBe(String(spot[150]));
});

test('a corrupt cell is named', async () => {
  const text = (await appendRuns('', [spot, 150])).replace(`,${spot[149]},`, ',n/a,');
  await expect(appendRuns(text, [spot, 151])).rejects.toThrow(
    'line 2: column last must be a positive number, got "n/a"',
  );
});

test('a model refuses another market at the same price level, and accepts a revised last price', async () => {
  const model = await train(createStudy(spot.with(149, spot[149] * 1.02), 150));
  await expect(forecast(createStudy(future, 151), { model })).rejects.toThrow('trained on another series');
  expect((await forecast(createStudy(spot, 151), { model })).last).toBe(spot[150]);
});
