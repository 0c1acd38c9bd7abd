import { computeStateCovariances } from './arma.ts';
import type { Arma } from './model.ts';

/** The part of an ARMA's Kalman filter that does not depend on the data. Rows past `variances` repeat its last. */
export interface Filter {
  /** The autoregression, padded with zeros to the size of the state. */
  ar: Float64Array;
  /** rows × size of the state */
  gains: Float64Array;
  /** The variance of each row's prediction error, over that of a shock. */
  variances: Float64Array;
}

/** The filter has settled once the step in its covariance is below this. */
const STEADY_STATE_TOLERANCE = 1e-18;

const getStateSize = ({ ar, ma }: Arma): number => Math.max(ar.length, ma.length + 1);

/** Storage for one filter at a time, which a search reuses. */
export function allocateFilterStorage(arma: Arma, rows: number): Float64Array {
  return new Float64Array((rows + 1) * (getStateSize(arma) + 1));
}

/**
 * The exact filter from a stationary start, for up to `rows` rows. The Chandrasekhar recursions (Morf, Sidhu and
 * Kailath 1974) carry the covariance's step, which is of rank one, instead of the covariance.
 */
export function createFilter(
  arma: Arma,
  rows: number,
  storage: Float64Array = allocateFilterStorage(arma, rows),
): Filter {
  const size = getStateSize(arma);
  const ar = new Float64Array(size);
  ar.set(arma.ar);
  const start = computeStateCovariances(arma, size + 1);
  let variance = start[0];
  const cross = ar.map((value, i) => value * variance + start[i + 1]);
  const step = new Float64Array(size + 1);
  step.set(cross);

  const gains = storage.subarray(rows + 1);
  let row = 0;
  for (let settled = false; !settled;) {
    const lead = step[0];
    const ratio = lead / variance;
    let change = 0;
    for (let i = 0; i < size; i++) {
      gains[row * size + i] = cross[i] / variance;
      change += step[i] * step[i];
      const moved = ar[i] * lead + step[i + 1];
      step[i] = moved - ratio * cross[i];
      cross[i] -= ratio * moved;
    }
    storage[row++] = variance;
    variance -= ratio * lead;
    settled = !(change > STEADY_STATE_TOLERANCE) || row >= rows;
  }
  return { ar, gains: gains.subarray(0, row * size), variances: storage.subarray(0, row) };
}

/**
 * Each value less its prediction from the values before. If `states` is given (rows × size), it receives the state
 * after each row, whose first entry is the prediction of the next.
 */
export function computePredictionErrors(
  { ar, gains }: Filter,
  values: Float64Array,
  errors: Float64Array = new Float64Array(values.length),
  states?: Float64Array,
): Float64Array {
  const size = ar.length;
  const state = new Float64Array(size + 1);
  for (let t = 0; t < values.length; t++) {
    const predicted = state[0];
    const error = values[t] - predicted;
    const at = Math.min(t * size, gains.length - size);
    for (let i = 0; i < size; i++) state[i] = ar[i] * predicted + state[i + 1] + gains[at + i] * error;
    errors[t] = error;
    if (states) for (let i = 0; i < size; i++) states[t * size + i] = state[i];
  }
  return errors;
}

/** Prediction errors scaled to the variance of a shock. Under the model they are independent. */
export function whiten(filter: Filter, values: Float64Array, into?: Float64Array): Float64Array {
  const errors = computePredictionErrors(filter, values, into);
  for (let t = 0; t < filter.variances.length; t++) errors[t] /= Math.sqrt(filter.variances[t]);
  return errors;
}
