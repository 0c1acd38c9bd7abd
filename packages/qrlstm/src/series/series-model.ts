import { checkOptions, InputError } from '@gold/internal';
import { type BackendName, checkBackend } from '@gold/tfjs-runtime';
import { RUNTIME_OPTION_NAMES, type RuntimeOptions } from '../network/runtime-options.ts';
import { readPrecision, type SaveOptions } from '../network/weight-storage.ts';
import { type EvaluateOptions, evaluatePredictor, type SeriesScores } from './evaluation.ts';
import type { SeriesConfig } from './options.ts';
import {
  COVARIATE_OPTION_NAMES,
  type Covariates,
  checkSeriesValues,
  type Panel,
  readPanel,
  type SeriesInput,
} from './panel.ts';
import { visitForecasts } from './predictor.ts';
import { restoreState, type SavedSeriesModel, type SeriesState, saveState } from './saved.ts';
import type { SeriesSummary } from './summary.ts';

/** What `fitSeries` returns. It holds WebAssembly memory until it is disposed. */
export class SeriesModel {
  readonly config: SeriesConfig;
  readonly summary: SeriesSummary;
  private isDisposed: boolean = false;

  constructor(private readonly state: SeriesState) {
    this.config = state.config;
    this.summary = state.summary;
  }

  /** Where the networks last ran. Undefined for a fallback, which has none. */
  get backend(): BackendName | undefined {
    return this.state.predictor.networks[0]?.backend;
  }

  /**
   * The quantiles of the `horizon` steps after the end of each series, in its own units, as series × horizon ×
   * quantiles. They never cross, and do not depend on the other series in the call. The series need not be the fitted
   * ones. Only the last `config.window` values of each are read, so views of one array are a cheap batch of origins.
   */
  async forecast(series: SeriesInput, options: Covariates = {}): Promise<Float32Array> {
    checkOptions('forecast', options, COVARIATE_OPTION_NAMES);
    const { horizon, window, quantiles: levels } = this.config;
    const { predictor } = this.state;
    const panel = this.readInput('forecast', series, options, horizon);
    const windows = panel.series.map(({ length }, seriesIndex) => ({
      seriesIndex,
      origin: length,
      end: length + horizon,
    }));
    const columns = levels.map((level) => predictor.levels.indexOf(level));
    const result = new Float32Array(windows.length * horizon * levels.length);
    let index = 0;
    await visitForecasts(predictor, panel, windows, (quantiles, { seriesIndex }) => {
      if (Number.isNaN(quantiles[0])) {
        throw new InputError(
          `forecast: the last ${window} values of series[${seriesIndex}] are all missing; a forecast needs at least one`,
        );
      }
      for (let start = 0; start < quantiles.length; start += predictor.levels.length) {
        for (const column of columns) result[index++] = quantiles[start + column];
      }
    });
    const overflow = result.findIndex((value) => !Number.isFinite(value));
    if (overflow < 0) return result;
    throw new InputError(
      `forecast: the forecast of series[${Math.floor(overflow / horizon / levels.length)}] exceeds the float32 range; rescale the series`,
    );
  }

  /** Forecasts the last `testLength` values of each series from origins `stride` steps apart, and scores the forecasts. */
  async evaluate(series: SeriesInput, options: EvaluateOptions = {}): Promise<SeriesScores> {
    checkOptions('evaluate', options, ['testLength', 'stride', ...COVARIATE_OPTION_NAMES]);
    const panel = this.readInput('evaluate', series, options, 0);
    for (const index of panel.series.keys()) checkSeriesValues(panel, index);
    return evaluatePredictor(this.state.predictor, this.config, panel, options);
  }

  /** The model as one value for `JSON.stringify`, which `loadSeriesModel` takes. */
  save(options: SaveOptions = {}): SavedSeriesModel {
    return saveState(this.getState('save'), readPrecision(options));
  }

  dispose(): void {
    this.isDisposed = true;
    for (const network of this.state.predictor.networks) network.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  getState(caller: string): SeriesState {
    if (this.isDisposed) throw new InputError(`${caller}: the model has been disposed`);
    return this.state;
  }

  private readInput(caller: string, series: SeriesInput, covariates: Covariates, futureLength: number): Panel {
    const { pastCovariateCount, futureScaling } = this.getState(caller).predictor.encoding;
    const panel = readPanel(caller, series, covariates, futureLength);
    const expectedCounts = { pastCovariates: pastCovariateCount, futureCovariates: futureScaling.means.length };
    for (const name of COVARIATE_OPTION_NAMES) {
      if (panel[name][0].length === expectedCounts[name]) continue;
      throw new InputError(
        `${caller}: the model was fitted with ${expectedCounts[name]} ${name}, but got ${panel[name][0].length}`,
      );
    }
    return panel;
  }
}

/** The model that `SeriesModel.save` returned. From float32 it forecasts the same bits. */
export async function loadSeriesModel(saved: SavedSeriesModel, options: RuntimeOptions = {}): Promise<SeriesModel> {
  checkOptions('loadSeriesModel', options, RUNTIME_OPTION_NAMES);
  await checkBackend(options.backend ?? 'auto', 'loadSeriesModel');
  return new SeriesModel(restoreState(saved, options));
}
