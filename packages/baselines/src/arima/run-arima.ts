import { checkChoice, InputError, readSignal } from '@gold/internal';
import { checkModel } from '../check-model.ts';
import { type ForecastOptions, readForecastOptions } from '../forecast-options.ts';
import { computeImpulseResponse } from './arma.ts';
import { computePredictionErrors, createFilter } from './kalman.ts';
import { ARIMA_KEYS, type ArimaModel, getFirstRow, listDifferences } from './model.ts';

export interface ArimaForecastOptions extends ForecastOptions {
  /** 'sum' (the default, for returns): of the next `horizon` values. 'value' (for prices): the last of them. */
  of?: 'sum' | 'value';
  /** rows × inputs, as in the fit. */
  exogenous?: ArrayLike<number>;
}

export const ARIMA_FORECAST_OPTIONS = ['horizon', 'levels', 'of', 'exogenous'] as const;

/** A forecast is its centre, plus the coming shocks times `weights`, plus noise from inputs that are not yet known. */
export interface ArimaRun {
  levels: readonly number[];
  centres: Float64Array;
  weights: number[];
  inputVariance: number;
  /** The first row that the model explains, and the one-step errors from that row on. */
  first: number;
  shocks: Float64Array;
}

/** Entry `t` is the mean of row `t + 1` of the differenced series that the inputs of row `t` imply. */
function computeRegressionMeans(
  caller: string,
  model: ArimaModel,
  exogenous: ArrayLike<number>,
  rows: number,
): Float64Array {
  const { mean, slopes, inputMeans } = model;
  const x = readSignal(caller, 'exogenous', exogenous, 0);
  if (x.length !== rows * slopes.length) {
    throw new InputError(
      `${caller}: exogenous has ${x.length} values, but needs ${rows} rows × ${slopes.length} inputs`,
    );
  }
  const means = new Float64Array(rows).fill(mean);
  for (let t = 0; t < rows; t++) {
    for (let j = 0; j < slopes.length; j++) means[t] += slopes[j] * (x[t * slopes.length + j] - inputMeans[j]);
  }
  return means;
}

const sumValues = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Entry `k` is the effect on the forecast of something at step `k` that moves the steps from `k` on by `response`. */
function propagateEffects(effects: number[], response: number[]): number[] {
  return effects.map((_, k) => sumValues(effects.slice(k).map((effect, lag) => effect * response[lag])));
}

/** Runs the model along a series. The forecast is linear in each row's state, so its weights are found only once. */
export function runArima(
  caller: string,
  model: ArimaModel,
  values: ArrayLike<number>,
  { of = 'sum', exogenous = [], ...options }: ArimaForecastOptions,
): ArimaRun {
  checkModel(caller, model, ARIMA_KEYS);
  const { horizon, levels } = readForecastOptions(caller, options);
  checkChoice(caller, 'of', of, ['sum', 'value']);
  const series = readSignal(caller, 'series', values, 0);
  const means = computeRegressionMeans(caller, model, exogenous, series.length);
  const orders = listDifferences(series, model.d);

  // Undoing a difference carries today's value, and each step's change, into all later steps.
  const ones = new Array<number>(horizon).fill(1);
  let effects = ones.map((_, k) => Number(of === 'sum' || k === horizon - 1));
  const centres = new Float64Array(series.length);
  for (const order of orders.slice(0, -1)) {
    const carried = sumValues(effects);
    for (let t = 0; t < series.length; t++) centres[t] += carried * order[t];
    effects = propagateEffects(effects, ones);
  }

  const first = getFirstRow(model.d, model.slopes.length);
  const errors = orders[model.d].subarray(first).map((value, i) => value - (means[first + i - 1] ?? model.mean));
  const filter = createFilter(model, errors.length);
  const size = filter.ar.length;
  const states = new Float64Array(series.length * size);
  const shocks = computePredictionErrors(filter, errors, undefined, states.subarray(first * size));
  const stateWeights = propagateEffects(effects, computeImpulseResponse({ ar: model.ar, ma: [] }, horizon)).slice(
    0,
    size,
  );
  const later = effects.slice(1);
  const laterMean = model.mean * sumValues(later);
  for (let t = 0; t < series.length; t++) {
    centres[t] += effects[0] * means[t] + laterMean;
    for (let i = 0; i < stateWeights.length; i++) centres[t] += stateWeights[i] * states[t * size + i];
  }

  const weights = propagateEffects(effects, computeImpulseResponse(model, horizon));
  const inputVariance = model.inputVariance * sumValues(later.map((effect) => effect * effect));
  return { levels, centres, weights, inputVariance, first, shocks };
}
