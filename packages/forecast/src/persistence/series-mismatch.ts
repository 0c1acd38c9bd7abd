import { quantileSorted } from '@gold/internal';

/** One date's price in a stored file and in the current data. */
export interface PricePair {
  date: string;
  recorded: number;
  current: number;
}

/**
 * The largest difference between equal prices, as a fraction of the median absolute return. Two markets of one asset,
 * or one market at two times of day, differ by a third of that return or more.
 */
const RETURN_TOLERANCE = 0.02;
/** The latest returns from which that median is taken: one year of daily rows. */
const RETURN_COUNT = 250;

function computeMedianAbsoluteReturn(prices: Float64Array): number {
  const latest = prices.subarray(-RETURN_COUNT - 1);
  const returns = latest.subarray(1).map((price, i) => Math.abs(price / latest[i] - 1));
  return quantileSorted(returns.filter((value) => value > 0 && value < Infinity).sort(), 0.5) || 0;
}

/** Half a unit in the last decimal place of the most precise of `prices`. */
function computeRoundingError(prices: number[]): number {
  return 0.5 * 10 ** -prices.reduce((most, price) => Math.max(most, String(price).split('.')[1]?.length ?? 0), 0);
}

/**
 * Tests whether stored prices and the current `prices` belong to one series. They do if at least half of the `pairs`
 * are equal up to rounding, so single revisions of any size pass, and another market at the same price level fails.
 * The latest pair may have been recorded before its close, so it counts only if it is the only one.
 *
 * @param pairs oldest first
 * @returns the latest unequal pair if the series differ
 */
export function findSeriesMismatch(pairs: PricePair[], prices: Float64Array): PricePair | undefined {
  const compared = pairs.length > 1 ? pairs.slice(0, -1) : pairs;
  const relativeTolerance = RETURN_TOLERANCE * computeMedianAbsoluteReturn(prices);
  const roundingError = Math.max(
    computeRoundingError(pairs.map(({ recorded }) => recorded)),
    computeRoundingError([...prices.subarray(-RETURN_COUNT)]),
  );
  const unequal = compared.filter(
    ({ recorded, current }) =>
      Math.abs(recorded - current) > Math.max(relativeTolerance * Math.abs(current), roundingError),
  );
  return 2 * unequal.length > compared.length ? unequal.at(-1) : undefined;
}
