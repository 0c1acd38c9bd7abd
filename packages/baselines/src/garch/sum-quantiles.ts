import { normalQuantile, studentQuantile } from '@gold/internal/distributions';
import { computePersistence, type GarchParameters } from './model.ts';
import { simulateSum } from './simulate-sum.ts';

/** The shape is simulated for the fractions 0, 1 / FRACTION_STEP_COUNT, ..., 1, and interpolated between them. */
const FRACTION_STEP_COUNT = 4;

/** The quantile of an error with unit variance. */
function computeErrorQuantile(level: number, nu: number | null): number {
  return nu === null ? normalQuantile(level, 0, 1) : studentQuantile(level, nu) * Math.sqrt((nu - 2) / nu);
}

/**
 * For each of tomorrow's `variances`, the quantiles of the sum of the next returns times `weights`: rows × levels.
 * `extraVariance` widens them and leaves their shape.
 *
 * The sum's variance is exactly `perOmega × omega + perVariance × tomorrow's variance`. Its shape has no closed form,
 * but depends on the row only through omega's fraction of that variance, so one simulation serves every row.
 */
export function computeSumQuantiles(
  model: GarchParameters,
  variances: Float64Array,
  weights: readonly number[],
  levels: readonly number[],
  seed: number,
  extraVariance: number = 0,
): Float64Array {
  // The expected variance of each step in turn is `omegaWeight × omega + varianceWeight × tomorrow's variance`.
  let [perOmega, perVariance, omegaWeight, varianceWeight, centre] = [0, 0, 0, 1, 0];
  for (const weight of weights) {
    centre += weight * model.mean;
    perOmega += weight * weight * omegaWeight;
    perVariance += weight * weight * varianceWeight;
    omegaWeight = 1 + computePersistence(model) * omegaWeight;
    varianceWeight *= computePersistence(model);
  }

  const fractions = Array.from({ length: FRACTION_STEP_COUNT + 1 }, (_, step) => step / FRACTION_STEP_COUNT);
  const cases = fractions.map((fraction) => ({
    model: { ...model, omega: fraction / perOmega },
    variance: (1 - fraction) / perVariance,
  }));
  const shapes =
    weights.length === 1
      ? new Array<number[]>(FRACTION_STEP_COUNT + 1).fill(levels.map((level) => computeErrorQuantile(level, model.nu)))
      : simulateSum(cases, weights, levels, seed);

  const quantiles = new Float64Array(variances.length * levels.length);
  for (let t = 0; t < variances.length; t++) {
    const total = perOmega * model.omega + perVariance * variances[t];
    const position = (FRACTION_STEP_COUNT * perOmega * model.omega) / total;
    const step = position < FRACTION_STEP_COUNT ? Math.floor(position) : FRACTION_STEP_COUNT - 1;
    const below = shapes[step];
    const above = shapes[step + 1];
    for (let k = 0; k < levels.length; k++) {
      const shape = below[k] + (position - step) * (above[k] - below[k]);
      quantiles[t * levels.length + k] = centre + Math.sqrt(total + extraVariance) * shape;
    }
  }
  return quantiles;
}
