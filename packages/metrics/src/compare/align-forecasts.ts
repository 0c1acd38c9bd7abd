import { InputError } from '@gold/internal';
import type { CheckedForecast, ForecastIndex } from './forecast-rows.ts';

/** One horizon's forecasts on the dates and levels that all of its models share, in order of time. */
export interface AlignedForecasts {
  horizon: number | string;
  models: string[];
  levels: number[];
  dates: string[];
  actuals: number[];
  /** By model, date and level. */
  quantiles: number[][][];
  /** How many consecutive forecasts share a part of their span. It is 1 if they do not overlap. */
  overlap: number;
}

/** Prices that differ by less than this fraction are one price, rounded differently: 0.005 in 10, or 0.5 in 1,000. */
const PRICE_TOLERANCE = 5e-4;

function isSamePrice(first: number, second: number): boolean {
  return Math.abs(first - second) <= PRICE_TOLERANCE * Math.max(Math.abs(first), Math.abs(second));
}

/** The levels for which a model has a value on any date. */
function collectLevels(rows: Map<string, CheckedForecast>): Set<number> {
  return new Set(rows.values().flatMap((row) => row.levels.filter((_, k) => !Number.isNaN(row.quantiles[k]))));
}

/** The outcome with the most digits among the models' rows for one date, which must all agree. */
function selectActual(rows: CheckedForecast[]): number | undefined {
  const countDigits = (row: CheckedForecast): number => String(row.actual).length;
  const [first, ...others] = rows
    .filter(({ actual }) => Number.isFinite(actual))
    .sort((a, b) => countDigits(b) - countDigits(a));
  const conflict = others.find(({ actual }) => !isSamePrice(Number(actual), Number(first.actual)));
  if (!conflict) return first?.actual;
  throw new InputError(
    `actual on ${first.date} is ${first.actual} for model "${first.model}", but ${conflict.actual} for "${conflict.model}"; ` +
      'compare forecasts of one series, in one unit, with date as the day forecast',
  );
}

/** Forecasts that are issued less often than every step overlap less than their horizon says. */
function countOverlap(horizon: number | string, rows: CheckedForecast[]): number {
  let [first, overlap] = [0, 1];
  for (const [index, { issued = '' }] of rows.entries()) {
    while (first < index && rows[first].date < issued) first++;
    overlap = Math.max(overlap, index - first + 1);
  }
  return typeof horizon === 'number' ? Math.min(horizon, overlap) : overlap;
}

/** Notes on what makes a comparison unfair although it can be computed. `rowsByDate` has one row for each model. */
function describeTiming(rowsByDate: CheckedForecast[][]): string[] {
  const lateRow = rowsByDate.flat().find(({ issued = '', date }) => issued.slice(0, 10) > date);
  const unequalStarts = rowsByDate.filter((rows) => {
    const prices = rows.map(({ last }) => last ?? Number.NaN).filter(Number.isFinite);
    return prices.some((price) => !isSamePrice(price, prices[0]));
  });
  return [
    lateRow && `the forecast of "${lateRow.model}" for ${lateRow.date} was issued later, on ${lateRow.issued}`,
    unequalStarts.length > 0 &&
      `last differs between the models on ${unequalStarts.length} dates, first on ${unequalStarts[0][0].date}, so they may not have had the same information`,
  ].filter((note) => typeof note === 'string');
}

/** @returns the aligned forecasts, or the reason why there are none */
export function alignForecasts(
  horizon: number | string,
  index: ForecastIndex,
  notes: string[],
): AlignedForecasts | string {
  const addNote = (text: string): number => notes.push(`At horizon ${horizon}, ${text}.`);
  const [models, tables] = [[...index.keys()], [...index.values()]];
  const describeModels = (describe: (model: number) => string): string =>
    models.map((model, i) => `"${model}" has ${describe(i)}`).join('; ');

  const levelSets = tables.map(collectLevels);
  const levels = [...levelSets.reduce((common, set) => common.intersection(set))].sort((a, b) => a - b);
  if (levels.length === 0)
    return `the models share no quantile level: ${describeModels((i) => [...levelSets[i]].join(', ') || 'none')}`;
  if (levelSets.some(({ size }) => size > levels.length))
    addNote(`only the levels that all models share are scored: ${levels.join(', ')}`);

  const selectQuantiles = (row: CheckedForecast): number[] =>
    levels.map((level) => row.quantiles[row.levels.indexOf(level)]);
  const keySets = tables.map(
    (table) =>
      new Set(table.entries().flatMap(([key, row]) => (selectQuantiles(row).every(Number.isFinite) ? [key] : []))),
  );
  const commonKeys = [...keySets.reduce((common, set) => common.intersection(set))].sort();
  if (commonKeys.length === 0) {
    const ranges = tables.map((table) => Array.from(table.values(), ({ date }) => date).sort());
    return `the models share no date with a complete forecast: ${describeModels((i) => `${ranges[i][0]} to ${ranges[i].at(-1)}`)}`;
  }
  const omittedCount = new Set(tables.flatMap((table) => [...table.keys()])).size - commonKeys.length;
  if (omittedCount > 0) addNote(`dates left out because a model has no complete forecast: ${omittedCount}`);

  const scored = commonKeys.flatMap((key) => {
    const rows = tables.map((table) => table.get(key) as CheckedForecast);
    const actual = selectActual(rows);
    return actual === undefined ? [] : [{ rows, actual }];
  });
  if (scored.length === 0) return 'no common date has a value of actual';
  if (scored.length < commonKeys.length)
    addNote(`dates left out because no model gives actual: ${commonKeys.length - scored.length}`);
  for (const text of describeTiming(scored.map(({ rows }) => rows))) addNote(text);

  const quantiles = models.map((_, i) => scored.map(({ rows }) => selectQuantiles(rows[i])));
  for (const [i, model] of models.entries()) {
    const crossingCount = quantiles[i].filter((values) => values.some((value, k) => value < values[k - 1])).length;
    if (crossingCount > 0)
      addNote(`the quantiles of "${model}" cross on ${crossingCount} dates, and are scored as given`);
  }
  const overlap = Math.max(
    ...models.map((_, i) =>
      countOverlap(
        horizon,
        scored.map(({ rows }) => rows[i]),
      ),
    ),
  );
  const [dates, actuals] = [scored.map(({ rows }) => rows[0].date), scored.map(({ actual }) => actual)];
  return { horizon, models, levels, dates, actuals, quantiles, overlap };
}
