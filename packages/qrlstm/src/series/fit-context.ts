import { createRandom } from '@gold/internal';
import { checkNetworkSize, computeRowLayout, type Encoding, learnFutureScaling } from './encoding.ts';
import { listModelLevels, type SeriesConfig, type TrainingSettings } from './options.ts';
import type { Panel, Series } from './panel.ts';
import { computeSeasonalError } from './scoring.ts';
import { type Split, splitSeries } from './split.ts';
import { BUFFER_VALUE_COUNT } from './train-network.ts';
import type { WindowRef, WindowSampler } from './window-sampler.ts';

/** The most windows of a sample that estimates quantiles or a loss. */
const MAX_SAMPLE_SIZE = 4096;

/** What the stages of one fit share. */
export interface FitContext {
  panel: Panel;
  config: SeriesConfig;
  settings: TrainingSettings;
  split: Split;
  /** Of the seasonal naive forecast. Other encodings differ only in their reference. */
  encoding: Encoding;
  /** One over each series' seasonal error, so that losses of series of any scales can be averaged. */
  seriesWeights: Float64Array;
  isNonNegative: boolean;
}

/** True for counts and loads: no value is negative, and 0 occurs more than once. */
function hasZeroFloor(series: readonly Series[]): boolean {
  let zeroCount = 0;
  for (const values of series) {
    for (let step = 0; step < values.length; step++) {
      if (values[step] < 0) return false;
      if (values[step] === 0) zeroCount++;
    }
  }
  return zeroCount > series.length;
}

export function createFitContext(panel: Panel, config: SeriesConfig, settings: TrainingSettings): FitContext {
  const { window, horizon, season } = config;
  const split = splitSeries(panel.series, { ...config, validation: settings.validation });
  const encoding: Encoding = {
    window,
    horizon,
    reference: { statistic: 'last', period: season },
    pastCovariateCount: panel.pastCovariates[0].length,
    futureScaling: learnFutureScaling(panel, split.trainingLengths),
  };
  checkNetworkSize(panel.caller, encoding, listModelLevels(config).length);
  const seriesWeights = Float64Array.from(panel.series, (values) => {
    const [seasonalError, stepError] = [season, 1].map((lag) => computeSeasonalError(values, lag, values.length));
    // A series that repeats exactly has only rounding errors, which must not be magnified.
    const error = Number.isNaN(seasonalError) ? stepError : Math.max(seasonalError, 1e-6 * stepError || 0);
    return error > 0 ? 1 / error : 0;
  });
  return { panel, config, settings, split, encoding, seriesWeights, isNonNegative: hasZeroFloor(panel.series) };
}

/** A reproducible sample of windows, small enough to be encoded at once. */
export function sampleWindows({ config, encoding }: FitContext, sampler: WindowSampler): WindowRef[] {
  const rowWidth = computeRowLayout(encoding).width + config.horizon * listModelLevels(config).length;
  return sampler.listWindows(
    Math.min(MAX_SAMPLE_SIZE, Math.ceil(BUFFER_VALUE_COUNT / rowWidth)),
    createRandom(config.seed),
  );
}
