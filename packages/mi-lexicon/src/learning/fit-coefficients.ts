// Multinomial logistic regression. The logits of positive, neutral and negative are d − t, 0 and −d − t, where the
// direction d sums weight × value and the threshold t sums neutrality × |value|. So a text is neutral if |d| < t.
import { createRandom, shuffle } from '@gold/internal';
import type { SparseRows } from './feature-matrix.ts';

/** AdaGrad's first step size, which falls linearly over the passes. */
const LEARNING_RATE = 0.3;
const EPOCH_COUNTS = { max: 10, min: 4 };
/** A large corpus converges in fewer passes: about this many updates. */
const TARGET_UPDATE_COUNT = 2_000_000;
/** The initial sum of squared gradients, which keeps a rare feature's first step small. */
const INITIAL_ACCUMULATOR = 0.5;

export interface Examples extends SparseRows {
  /** −1, 0 or 1 for each row. */
  classes: Int8Array;
  /** Without neutral examples, the threshold is not fitted and the regression is binary. */
  hasNeutral: boolean;
  /** The coefficients from which the fit starts, and towards which the penalties pull. */
  prior: CoefficientVector;
}

/** A weight and a neutrality for each feature, interleaved, and then those of the intercept. */
export type CoefficientVector = Float64Array;

export interface Prediction {
  direction: number;
  threshold: number;
  negative: number;
  neutral: number;
  positive: number;
}

export function predictRow(
  { offsets, ids, values, hasNeutral }: Examples,
  row: number,
  coefficients: CoefficientVector,
): Prediction {
  let direction = coefficients[coefficients.length - 2];
  let threshold = coefficients[coefficients.length - 1];
  for (let k = offsets[row], end = offsets[row + 1]; k < end; k++) {
    direction += coefficients[2 * ids[k]] * values[k];
    threshold += coefficients[2 * ids[k] + 1] * Math.abs(values[k]);
  }
  const maximum = Math.max(Math.abs(direction), threshold);
  const positive = Math.exp(direction - maximum);
  const negative = Math.exp(-direction - maximum);
  const neutral = hasNeutral ? Math.exp(threshold - maximum) : 0;
  const sum = positive + negative + neutral;
  return { direction, threshold, negative: negative / sum, neutral: neutral / sum, positive: positive / sum };
}

/**
 * Minimises the log loss on `rows` plus `penalties[id] / 2` times each feature's squared distance from its prior. A feature with
 * an infinite penalty keeps its prior. Time is linear in the number of values.
 */
export function fitCoefficients(
  examples: Examples,
  rows: Int32Array,
  penalties: Float64Array,
  seed: number,
): CoefficientVector {
  const { offsets, ids, values, classes, hasNeutral, prior } = examples;
  // Each occurrence of a feature carries an equal part of its penalty, so that an update touches only its row.
  const decays = new Float64Array(penalties.length);
  for (const row of rows) for (let k = offsets[row]; k < offsets[row + 1]; k++) decays[ids[k]]++;
  for (let id = 0; id < decays.length; id++) decays[id] = penalties[id] / decays[id];

  const coefficients = prior.slice();
  const accumulators = new Float64Array(coefficients.length).fill(INITIAL_ACCUMULATOR);
  const update = (index: number, lossGradient: number, decay: number): void => {
    accumulators[index] += lossGradient * lossGradient;
    const step = rate / Math.sqrt(accumulators[index]);
    // The implicit form of the decay is stable for any penalty.
    coefficients[index] = (coefficients[index] - step * (lossGradient - decay * prior[index])) / (1 + step * decay);
  };
  const order = rows.slice();
  const random = createRandom(seed);
  const epochCount = Math.max(
    EPOCH_COUNTS.min,
    Math.min(EPOCH_COUNTS.max, Math.round(TARGET_UPDATE_COUNT / rows.length)),
  );
  let rate = LEARNING_RATE;
  for (let epoch = 0; epoch < epochCount; epoch++) {
    rate = LEARNING_RATE * (1 - epoch / epochCount);
    shuffle(order, random);
    for (const row of order) {
      const { negative, neutral, positive } = predictRow(examples, row, coefficients);
      const directionGradient = positive - negative - classes[row];
      const thresholdGradient = neutral - Number(classes[row] === 0);
      for (let k = offsets[row], end = offsets[row + 1]; k < end; k++) {
        const decay = decays[ids[k]];
        if (decay === Infinity) continue;
        update(2 * ids[k], directionGradient * values[k], decay);
        if (hasNeutral) update(2 * ids[k] + 1, thresholdGradient * Math.abs(values[k]), decay);
      }
      update(coefficients.length - 2, directionGradient, 0);
      if (hasNeutral) update(coefficients.length - 1, thresholdGradient, 0);
    }
  }
  return coefficients;
}
