/**
 * The simple forecast that a window is measured against, for each phase of a cycle of `period` steps: the phase's
 * `last` value (the naive and the seasonal naive forecasts), or its `mean` over the window.
 */
export interface Reference {
  statistic: 'last' | 'mean';
  period: number;
}

/** Splits windows into a reference forecast, residuals and a scale. Its arrays are reused for each window. */
export class WindowDecomposition {
  /** The reference forecast of each phase. Phase 0 is the first step after the window. */
  readonly profile: Float64Array;
  /** Each value less the previous one of its phase (`last`) or its phase's mean (`mean`); 0 where there is none. */
  readonly residuals: Float64Array;
  /** The mean absolute residual. It is 0 for a window that repeats exactly. */
  scale: number = 0;
  observedCount: number = 0;

  /** `length` must be a multiple of the period. */
  constructor(
    private readonly reference: Reference,
    length: number,
  ) {
    this.profile = new Float64Array(reference.period);
    this.residuals = new Float64Array(length);
  }

  /** NaN in `values` marks a missing value. */
  decompose(values: Float64Array): void {
    const { profile, residuals } = this;
    residuals.fill(0);
    this.observedCount = 0;
    let observedPhaseCount = 0;
    for (let phase = 0; phase < profile.length; phase++) {
      profile[phase] =
        this.reference.statistic === 'last' ? this.differencePhase(values, phase) : this.centerPhase(values, phase);
      if (!Number.isNaN(profile[phase])) observedPhaseCount++;
    }
    let sum = 0;
    for (let step = 0; step < residuals.length; step++) sum += Math.abs(residuals[step]);
    const degreesOfFreedom = this.observedCount - observedPhaseCount;
    this.scale = sum / degreesOfFreedom;
    if (degreesOfFreedom > 0 && observedPhaseCount === profile.length) return;
    // A phase without a value takes the mean of the others. Without residuals, the deviation from it is the scale.
    const { center, deviation } = measureDeviation(profile);
    for (let phase = 0; phase < profile.length; phase++) if (Number.isNaN(profile[phase])) profile[phase] = center;
    if (degreesOfFreedom === 0) this.scale = deviation;
  }

  private differencePhase(values: Float64Array, phase: number): number {
    const {
      residuals,
      reference: { period },
    } = this;
    let [last, count] = [Number.NaN, 0];
    for (let step = phase; step < values.length; step += period) {
      const value = values[step];
      if (Number.isNaN(value)) continue;
      if (count++ > 0) residuals[step] = value - last;
      last = value;
    }
    this.observedCount += count;
    return last;
  }

  private centerPhase(values: Float64Array, phase: number): number {
    const {
      residuals,
      reference: { period },
    } = this;
    let [sum, count] = [0, 0];
    for (let step = phase; step < values.length; step += period) {
      if (Number.isNaN(values[step])) continue;
      sum += values[step];
      count++;
    }
    const center = sum / count;
    for (let step = phase; step < values.length; step += period) {
      if (!Number.isNaN(values[step])) residuals[step] = values[step] - center;
    }
    this.observedCount += count;
    return center;
  }
}

/** The mean of the values that are not NaN, and their mean absolute deviation from it. Both are NaN if there are none. */
export function measureDeviation(values: Float64Array): { center: number; deviation: number } {
  let [sum, absoluteSum, count] = [0, 0, 0];
  for (let index = 0; index < values.length; index++) {
    if (Number.isNaN(values[index])) continue;
    sum += values[index];
    count++;
  }
  const center = sum / count;
  for (let index = 0; index < values.length; index++) absoluteSum += Math.abs(values[index] - center) || 0;
  return { center, deviation: absoluteSum / count };
}
