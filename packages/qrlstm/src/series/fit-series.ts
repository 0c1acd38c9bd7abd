import { checkOptions, InputError } from '@gold/internal';
import { checkBackend } from '@gold/tfjs-runtime';
import { listCustomPositions } from '../network/custom-layers.ts';
import { learnCalibration } from './calibration.ts';
import { refitCandidate } from './candidates.ts';
import { createFitContext, sampleWindows } from './fit-context.ts';
import {
  FIT_SERIES_OPTION_NAMES,
  type FitSeriesOptions,
  resolveSeriesConfig,
  resolveTrainingSettings,
} from './options.ts';
import { checkSeriesValues, readPanel, type SeriesInput } from './panel.ts';
import { selectCandidate } from './selection.ts';
import { SeriesModel } from './series-model.ts';
import { summarizeFit } from './summary.ts';

const CALLER = 'fitSeries';
const OPTION_ALIASES = { h: 'horizon', horizons: 'horizon', period: 'season', levels: 'quantiles', epochs: 'maxSteps' };

/**
 * Fits one probabilistic forecaster to one series or to thousands, of any lengths and scales. NaN marks a missing
 * value. It holds out the end of each series to choose an architecture and to calibrate the quantiles, and then trains
 * on all values. Time is bounded by `maxSteps`, and memory beyond the series themselves by a fixed buffer of windows.
 *
 * @example
 * using fitted = await fitSeries([sales, visits], { horizon: 14, season: 7 });
 * const quantiles = await fitted.forecast([sales, visits]); // 2 × 14 × 5
 */
export async function fitSeries(series: SeriesInput, options: FitSeriesOptions): Promise<SeriesModel> {
  checkOptions(CALLER, options, FIT_SERIES_OPTION_NAMES, OPTION_ALIASES);
  const settings = resolveTrainingSettings(CALLER, options ?? {});
  const customPositions = listCustomPositions(CALLER, settings.customLayers);
  await checkBackend(settings.backend ?? 'auto', CALLER);
  const panel = readPanel(CALLER, series, settings, 0);
  for (const index of panel.series.keys()) checkSeriesValues(panel, index);
  if (panel.series.every((values) => Array.prototype.every.call(values, Number.isNaN))) {
    throw new InputError(`${CALLER}: all values of series are missing`);
  }
  settings.signal?.throwIfAborted();
  const config = resolveSeriesConfig(CALLER, settings, panel.series);
  const context = createFitContext(panel, config, settings);

  using candidateStack = new DisposableStack();
  const windows = sampleWindows(context, context.split.validation);
  const { chosen, candidates } = await selectCandidate(context, windows, candidateStack);
  const calibration = await learnCalibration(context, chosen.predictor, windows);

  using refitStack = new DisposableStack();
  const predictor = { ...(await refitCandidate(context, chosen, refitStack)), calibration };
  settings.signal?.throwIfAborted();
  refitStack.move();
  const summary = summarizeFit(chosen, candidates);
  return new SeriesModel({ config, predictor, summary, spec: chosen.training?.spec, customPositions });
}
