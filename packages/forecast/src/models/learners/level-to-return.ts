import type { Settings } from '../../study/settings.ts';
import { getTransform } from '../../study/transform.ts';

/** A model of levels can forecast zero or less, which has no log return. It is raised to this share of the last price. */
const MIN_PRICE_RATIO = 1e-6;

/** Converts forecasts of the level, rows × quantile levels, to returns from each row's entry of `lastPrices`. */
export function convertLevelsToReturns(
  forecasts: Float64Array,
  lastPrices: Float64Array,
  settings: Settings,
): Float64Array {
  const { computeReturn } = getTransform(settings);
  return forecasts.map((level, i) => {
    const last = lastPrices[Math.floor(i / settings.quantiles.length)];
    return computeReturn(last, settings.transform === 'difference' ? level : Math.max(level, MIN_PRICE_RATIO * last));
  });
}
