import { createRandom } from '@gold/internal';
import { DAY, dailySeries, formatDate, formatRow } from '@gold/series';
import { simulateMarket } from '../src/index.ts';

/** Small settings, so that the whole pipeline runs in a moment. */
export const SMALL_SETTINGS = { network: { seeds: 1 }, denoise: { window: 64, trials: 4 } };

/** 2016-01-04 to 2018-11-16, with yearly refits from 2018. */
export const createMarket = () => ({ ...simulateMarket({ seed: 2, days: 750 }), ...SMALL_SETTINGS });

/** Weekdays from Monday 2016-01-04 on. */
export const listWeekdays = (count) =>
  Array.from({ length: count }, (_, day) => formatDate(Date.UTC(2016, 0, 4) + (day + 2 * Math.floor(day / 5)) * DAY));

/** A price whose log returns are normal with a deviation of 1%. */
export function createRandomWalk(dates, seed = 1) {
  const random = createRandom(seed);
  let price = 1000;
  return dailySeries(
    dates,
    dates.map(() => {
      price *= Math.exp(0.01 * random.normal());
      return price;
    }),
  );
}

/** The study with one input's rows mapped; `undefined` drops a row. */
export function editInput(study, name, edit) {
  const { series } = study.inputs[name];
  const rows = [...series.values]
    .map((value, i) => [formatRow(series, i), edit(formatRow(series, i), value)])
    .filter(([, value]) => value !== undefined);
  const edited = dailySeries(
    rows.map(([date]) => date),
    rows.map(([, value]) => value),
  );
  return { ...study, inputs: { ...study.inputs, [name]: { ...study.inputs[name], series: edited } } };
}

export const getWidth = ({ quantiles }) => Math.log(quantiles.at(-1) / quantiles[0]);

export function accumulate(changes) {
  let sum = 0;
  return changes.map((change) => {
    sum += change;
    return sum;
  });
}

/**
 * A study whose log return into each day is 1% times `getMean(day - 1, data)` plus `noise` times a normal deviate. `data`
 * holds the changes of the factors `x` and `y` and the returns so far, in those units.
 */
export function plantSignal(getMean, { days = 1500, noise = 0.5, seed = 1 } = {}) {
  const dates = listWeekdays(days);
  const random = createRandom(seed);
  const data = { x: dates.map(random.normal), y: dates.map(random.normal), returns: [] };
  for (const day of dates.keys()) data.returns.push((day > 12 ? getMean(day - 1, data) : 0) + noise * random.normal());
  const toSource = (changes, toValue) => ({
    series: dailySeries(dates, accumulate(changes).map(toValue)),
    knownAt: '12:00 UTC',
  });
  return {
    name: 'planted',
    target: toSource(data.returns, (sum) => 1000 * Math.exp(0.01 * sum)),
    inputs: { x: toSource(data.x, (sum) => sum), y: toSource(data.y, (sum) => sum) },
  };
}

export const listUsedStages = ({ stages }, model = stages[0].model) =>
  stages.filter((stage) => stage.model === model && stage.used).map(({ name }) => name);
