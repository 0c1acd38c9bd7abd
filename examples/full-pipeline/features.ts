import { denoiseCausal } from '@gold/eemd';
import { permutationEntropy } from '@gold/entropy';
import type { FeatureTable } from '@gold/forecast';
import { hurst } from '@gold/hurst';

/** Every measure of a day is taken over this many days up to it. */
const TRAILING_WINDOW = 64;
export const WINDOW = 9;
export const FEATURE_COUNT = 5;

/** For each day: its return, the denoised return, the Hurst exponent, the entropy, and the news index BI. */
function computeDailyFeatures({ lastReturn, volatility, columns, features }: FeatureTable): number[][] {
  let total = 0;
  const logPrices = lastReturn.map((value) => {
    total += value;
    return total;
  });
  const { values: denoised } = denoiseCausal(logPrices, { window: TRAILING_WINDOW, trials: 20 });
  const sentimentColumn = columns.indexOf('sentiment');
  return Array.from(lastReturn, (value, day) => {
    const recent = lastReturn.subarray(Math.max(0, day + 1 - TRAILING_WINDOW), day + 1);
    const isWindowFull = recent.length === TRAILING_WINDOW;
    return [
      value / volatility[day],
      day === 0 ? 0 : (denoised[day] - denoised[day - 1]) / volatility[day],
      isWindowFull ? hurst(recent, { input: 'increments' }).exponent : 0.5,
      isWindowFull ? permutationEntropy(recent) : Math.log2(6),
      sentimentColumn < 0 ? 0 : features[day * columns.length + sentimentColumn],
    ];
  });
}

/** The network's input for the days from `from` on: each day's last `WINDOW` days of features. */
export function createWindows(table: FeatureTable, from: number): number[] {
  const days = computeDailyFeatures(table);
  return days
    .slice(from)
    .flatMap((_, i) =>
      Array.from({ length: WINDOW }, (_, step) => days[Math.max(0, from + i + step + 1 - WINDOW)]).flat(),
    );
}
