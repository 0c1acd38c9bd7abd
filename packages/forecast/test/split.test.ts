import { expect, test } from 'vitest';
import { forecastSplit } from '../src/index.ts';

const prices = Float64Array.from({ length: 80 }, (_, day) => 100 + Math.sin(day * day));
const split = { learner: { model: 'linear' }, target: prices, inputs: [prices], window: 3, first: 4, trainEnd: 60 };

test('least squares finds an exact recurrence, and lines its forecasts up with the days from `first` on', async () => {
  const wave = prices.map((_, day) => 10 + Math.sin(0.3 * day));
  const forecasts = await forecastSplit({ ...split, target: wave, inputs: [wave], window: 2 });
  expect([...forecasts]).toEqual([...wave.slice(4)].map((value) => expect.closeTo(value, 6)));
});

test.each(['linear', 'forest', 'boosting', 'network'])(
  '%s reads nothing of the day forecast or later',
  async (model) => {
    const altered = prices.map((price, day) => (day < 60 ? price : 2 * price));
    const learner =
      model === 'network' ? { model, options: { loss: 'squared' }, fit: { validation: 0, epochs: 2 } } : { model };
    const before = await forecastSplit({ ...split, learner, relative: true });
    const after = await forecastSplit({ ...split, learner, relative: true, target: altered, inputs: [altered] });
    expect(after.slice(0, 57)).toEqual(before.slice(0, 57));
    expect(after[57]).not.toBe(before[57]);
  },
);

test.each([
  [{ inputs: [prices.slice(1)] }, 'inputs: each must be as long'],
  [{ first: 3, relative: true }, 'first: needs a whole window'],
  [{ trainEnd: 81 }, 'trainEnd: must come after first'],
  [{ learner: { model: './mine.js' } }, 'learner.model: '],
])('a split that cannot be run is refused (%#)', async (change, message) => {
  await expect(forecastSplit({ ...split, ...change })).rejects.toThrow(message);
});

test('the last day may be missing, since no forecast reads it, but an earlier day may not', async () => {
  const target = prices.with(-1, Number.NaN);
  expect(await forecastSplit({ ...split, target, inputs: [target] })).toEqual(await forecastSplit(split));
  await expect(forecastSplit({ ...split, inputs: [prices.with(30, Number.NaN)] })).rejects.toThrow('inputs[0][30]');
});
