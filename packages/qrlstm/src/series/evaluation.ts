import { checkInteger, InputError } from '@gold/internal';
import type { SeriesConfig } from './options.ts';
import type { Covariates, Panel } from './panel.ts';
import { type Predictor, visitOutcomes } from './predictor.ts';
import { computePinball, computeSeasonalError } from './scoring.ts';
import type { WindowRef } from './window-sampler.ts';

export interface EvaluateOptions extends Covariates {
  /** The number of last values of each series to forecast. They should not have been fitted. Default: the horizon. */
  testLength?: number;
  /** The steps from one forecast origin to the next. Default: the horizon. */
  stride?: number;
}

/** Means over all forecast values. Point scores are of the median, and intervals join the outermost quantiles. */
export interface SeriesScores {
  /** The number of forecast values that had an actual value. */
  count: number;
  mae: number;
  mse: number;
  pinballLoss: number;
  /** The fraction of actual values inside the interval. */
  coverage: number;
  /** The absolute error over the series' mean absolute change across one season before the test. NaN if that is always 0. */
  mase: number;
  /** The interval score of Gneiting and Raftery, scaled in the same way. */
  msis: number;
}

function listTestWindows({ series }: Panel, horizon: number, testLength: number, stride: number): WindowRef[] {
  return series.flatMap(({ length }, seriesIndex) => {
    if (length <= testLength) {
      throw new InputError(
        `evaluate: series[${seriesIndex}] has ${length} values, but needs more than testLength ${testLength}`,
      );
    }
    const originCount = Math.floor((testLength - horizon) / stride) + 1;
    return Array.from({ length: originCount }, (_, index) => ({
      seriesIndex,
      origin: length - testLength + index * stride,
      end: length,
    }));
  });
}

/** Rolling-origin evaluation without refitting: each forecast reads only the values before its origin. */
export async function evaluatePredictor(
  predictor: Predictor,
  { horizon, season, quantiles: levels }: SeriesConfig,
  panel: Panel,
  options: EvaluateOptions,
): Promise<SeriesScores> {
  const { testLength = horizon, stride = horizon } = options;
  checkInteger('evaluate', 'testLength', testLength, horizon);
  checkInteger('evaluate', 'stride', stride, 1);
  const windows = listTestWindows(panel, horizon, testLength, stride);
  const scales = panel.series.map((values) => computeSeasonalError(values, season, values.length - testLength));
  const columns = levels.map((level) => predictor.levels.indexOf(level));
  const [medianColumn, last] = [predictor.levels.indexOf(0.5), levels.length - 1];
  const sums = { count: 0, mae: 0, mse: 0, pinballLoss: 0, coverage: 0, mase: 0, msis: 0 };
  let scaledCount = 0;
  await visitOutcomes(predictor, panel, windows, (actual, quantiles, start, { seriesIndex }) => {
    const error = Math.abs(actual - quantiles[start + medianColumn]);
    const [lower, upper] = [quantiles[start + columns[0]], quantiles[start + columns[last]]];
    sums.count++;
    sums.mae += error;
    sums.mse += error * error;
    sums.coverage += Number(lower <= actual && actual <= upper);
    for (let index = 0; index <= last; index++) {
      sums.pinballLoss += computePinball(actual, quantiles[start + columns[index]], levels[index]) / levels.length;
    }
    if (!(scales[seriesIndex] > 0)) return;
    const penalty = Math.max(0, lower - actual) / levels[0] + Math.max(0, actual - upper) / (1 - levels[last]);
    scaledCount++;
    sums.mase += error / scales[seriesIndex];
    sums.msis += (upper - lower + penalty) / scales[seriesIndex];
  });
  const { count, mae, mse, pinballLoss, coverage, mase, msis } = sums;
  if (count === 0)
    throw new InputError(`evaluate: no value among the last ${testLength} of any series could be scored`);
  return {
    count,
    mae: mae / count,
    mse: mse / count,
    pinballLoss: pinballLoss / count,
    coverage: coverage / count,
    mase: mase / scaledCount,
    msis: msis / scaledCount,
  };
}
