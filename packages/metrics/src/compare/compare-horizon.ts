import { mean } from '@gold/internal';
import { coverage } from '../intervals.ts';
import { pinball } from '../pinball-loss.ts';
import type { AlignedForecasts } from './align-forecasts.ts';
import { compareLosses, type PairedTest } from './compare-losses.ts';
import { type ConfidenceSetOptions, computeModelConfidenceSet } from './model-confidence-set.ts';

/** `log` scores log returns, in percent. `difference` scores changes, in the unit of the series. */
export type LossTransform = 'log' | 'difference';

export interface ModelScore {
  model: string;
  /** The mean pinball loss over the dates and levels. */
  pinball: number;
  /** The fraction of outcomes from the lowest quantile to the highest, or null with one level. */
  coverage: number | null;
  /** The p-value of the model confidence set, or null if there is no test. */
  pValue: number | null;
}

export interface HorizonComparison {
  horizon: number | string;
  from: string;
  to: string;
  dateCount: number;
  levels: number[];
  /** In order of rising loss. */
  scores: ModelScore[];
  /** Every pair, with the lower loss first. Empty if there is no test. */
  pairs: PairedTest[];
  /** The models that the data cannot tell from the best. Without a test it is all of them. */
  confidenceSet: string[];
}

/** With fewer outcomes that do not overlap, no test is run, as in a backtest. */
const MIN_OUTCOME_COUNT = 30;

function computeLosses(
  { actuals, levels }: AlignedForecasts,
  quantiles: number[][],
  transform: LossTransform,
): number[] {
  // The last price cancels out of a difference of two returns.
  const computeError = (actual: number, predicted: number): number =>
    transform === 'log' ? 100 * (Math.log(actual) - Math.log(predicted)) : actual - predicted;
  return actuals.map((actual, t) =>
    mean(levels.map((level, k) => pinball(computeError(actual, quantiles[t][k]), level))),
  );
}

function computeCoverage(actuals: number[], quantiles: number[][]): number | null {
  if (quantiles[0].length === 1) return null;
  const [lower, upper] = [Math.min, Math.max].map((select) =>
    quantiles.map((row) => select(row[0], row[row.length - 1])),
  );
  return coverage(actuals, lower, upper);
}

export function compareHorizon(
  aligned: AlignedForecasts,
  transform: LossTransform,
  options: ConfidenceSetOptions,
  notes: string[],
): HorizonComparison {
  const { horizon, models, levels, dates, actuals, quantiles, overlap } = aligned;
  const losses = quantiles.map((rows) => computeLosses(aligned, rows, transform));
  const means = losses.map(mean);
  const ranking = [...models.keys()].sort((a, b) => means[a] - means[b]);
  const lossesByModel = Object.fromEntries(ranking.map((i) => [models[i], losses[i]]));
  const minDateCount = MIN_OUTCOME_COUNT * overlap;
  const isTested = models.length > 1 && dates.length >= minDateCount;
  if (models.length === 1) notes.push(`At horizon ${horizon}, only "${models[0]}" has forecasts, so there is no test.`);
  else if (!isTested)
    notes.push(`At horizon ${horizon}, a test needs ${minDateCount} common dates, but there are ${dates.length}.`);
  const set = isTested ? computeModelConfidenceSet(lossesByModel, { ...options, horizon: overlap }) : undefined;
  return {
    horizon,
    from: dates[0],
    to: dates[dates.length - 1],
    dateCount: dates.length,
    levels,
    scores: ranking.map((i) => ({
      model: models[i],
      pinball: means[i],
      coverage: computeCoverage(actuals, quantiles[i]),
      pValue: set?.pValues[models[i]] ?? null,
    })),
    pairs: isTested ? compareLosses(lossesByModel, { horizon: overlap }).map(putLowerLossFirst) : [],
    confidenceSet: set?.included ?? ranking.map((i) => models[i]),
  };
}

/** An object lists keys that are integers first, so models named by numbers lose their ranking in `compareLosses`. */
function putLowerLossFirst(test: PairedTest): PairedTest {
  const { first, second, difference, statistic } = test;
  return difference > 0
    ? { ...test, first: second, second: first, difference: -difference, statistic: -statistic }
    : test;
}
