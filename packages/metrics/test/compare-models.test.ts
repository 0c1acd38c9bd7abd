import { expect, test } from 'vitest';
import { compareModels, pinballLoss } from '../src/index.ts';

const LEVELS = [0.1, 0.5, 0.9];
const formatDay = (day) => new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10);

function createRows(model, bias, { count = 60, horizon = 1, step = 1 } = {}) {
  return Array.from({ length: count }, (_, t) => ({
    model,
    horizon,
    issued: formatDay(t * step - horizon),
    date: formatDay(t * step),
    last: 100,
    actual: 100 + Math.sin(t * t),
    levels: LEVELS,
    quantiles: [99 + bias, 100 + bias, 101 + bias],
  }));
}
const [good, bad] = [createRows('good', 0), createRows('bad', 2)];
const mapRows = (rows, getChanges) => rows.map((row, t) => ({ ...row, ...getChanges(row, t) }));

test('the loss is the pinball loss of the log return in percent, whatever the order of the rows', () => {
  const { horizons, notes } = compareModels([...bad, ...good].reverse());
  const actuals = good.map(({ actual }) => Math.log(actual / 100));
  const losses = LEVELS.map((level, k) => pinballLoss(actuals, Array(60).fill(Math.log((99 + k) / 100)), level));
  expect(horizons[0].scores[0]).toEqual({
    model: 'good',
    pinball: expect.closeTo((100 * (losses[0] + losses[1] + losses[2])) / 3, 10),
    coverage: 1,
    pValue: 1,
  });
  expect(horizons).toMatchObject([
    { from: '2024-01-01', to: '2024-02-29', confidenceSet: ['good'], pairs: [{ first: 'good', second: 'bad' }] },
  ]);
  expect(notes).toEqual([]);
  expect(compareModels([...good, ...bad]).horizons).toEqual(horizons);
});

test.each([
  ['fewer dates', bad.slice(10), 50, 'no complete forecast: 10'],
  ['a missing quantile', bad.with(3, { ...bad[3], quantiles: [1, Number.NaN, 2] }), 59, 'no complete forecast: 1'],
  ['other levels', mapRows(bad, () => ({ levels: [0.05, 0.5, 0.9] })), 60, 'are scored: 0.5, 0.9'],
  ['duplicates', [...bad, ...bad], 60, 'Duplicate rows left out: 60'],
  ['crossing quantiles', mapRows(bad, () => ({ quantiles: [103, 102, 101] })), 60, 'cross on 60 dates'],
  ['another last price', mapRows(bad, () => ({ last: 101 })), 60, 'last differs'],
  ['a late issue', mapRows(bad, () => ({ issued: '2025-01-01' })), 60, 'was issued later'],
  ['a negative quantile', mapRows(bad, () => ({ quantiles: [-1, 102, 103] })), 60, 'in the unit of the series'],
  ['an extra horizon', [...bad, ...createRows('bad', 2, { horizon: 5 })], 60, 'At horizon 5, only "bad"'],
  ['too few dates', bad.slice(0, 29), 29, 'a test needs 30 common dates'],
])('a model with %s is scored with a note', (_name, rows, dateCount, note) => {
  const { horizons, notes } = compareModels([...good, ...rows]);
  expect(horizons[0].dateCount).toBe(dateCount);
  expect(notes.join()).toContain(note);
});

test('a missing or rounded actual is taken from another model, and a date without any is left out', () => {
  const expected = compareModels([...good, ...bad]);
  expect(compareModels([...mapRows(good, () => ({ actual: undefined })), ...bad])).toEqual(expected);
  expect(compareModels([...mapRows(good, ({ actual }) => ({ actual: +actual.toFixed(2) })), ...bad])).toEqual(expected);
  const pending = [good, bad].flatMap((rows) => rows.with(59, { ...rows[59], actual: Number.NaN }));
  expect(compareModels(pending).notes).toEqual(['At horizon 1, dates left out because no model gives actual: 1.']);
});

test('overlapping forecasts need more dates than forecasts that are issued once in each horizon', () => {
  const countPairs = (step, changes = {}) => {
    const rows = [0, 2].flatMap((bias) => createRows(`m${bias}`, bias, { horizon: 20, step }));
    return compareModels(mapRows(rows, () => changes)).horizons[0].pairs.length;
  };
  expect([countPairs(1), countPairs(21), countPairs(21, { issued: undefined })]).toEqual([0, 1, 0]);
  expect([countPairs(1, { horizon: '3w' }), countPairs(21, { horizon: '3w' })]).toEqual([0, 1]);
});

test.each([
  [
    mapRows(bad, ({ actual }) => ({ actual: actual + 1 })),
    'actual on 2024-01-01 is 100 for model "good", but 101 for "bad"',
  ],
  [[...bad, { ...bad[0], quantiles: [1, 2, 3] }], 'model "bad" has two different rows for 2024-01-01'],
  [
    createRows('bad', 0, { count: 70 }).slice(60),
    '"good" has 2024-01-01 to 2024-02-29; "bad" has 2024-03-01 to 2024-03-10',
  ],
  [mapRows(bad, () => ({ levels: [0.2, 0.4, 0.6] })), 'share no quantile level'],
  [createRows('bad', 0, { horizon: 5 }), 'no two models share a horizon'],
  [[{ ...bad[0], levels: undefined }], 'forecasts[60].quantiles must be one value for each of the levels'],
  [[{ ...bad[0], date: '1/2/2024' }], 'forecasts[60].date must be ISO 8601'],
  [[{ ...bad[0], actual: '1' }], 'forecasts[60].actual must be a finite number'],
  [[{ ...bad[0], horizon: 0 }], 'forecasts[60].horizon must be'],
])('rows that cannot be compared are refused (%#)', (rows, message) => {
  expect(() => compareModels([...good, ...rows])).toThrow(message);
});
