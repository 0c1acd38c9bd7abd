import { INPUT_LIMIT, ROUNDING_ERROR } from '../network/column-scaling.ts';
import { computeRowLayout, type Encoding, type RowLayout } from './encoding.ts';
import { checkSeriesValues, MAX_MAGNITUDE, type Panel, type Series } from './panel.ts';
import { measureDeviation, WindowDecomposition } from './reference.ts';
import type { WindowRef } from './window-sampler.ts';

/** In units of the window's scale. It keeps a jump after a nearly constant window from dominating a mean loss. */
const TARGET_LIMIT = 10_000;

/** NaN becomes 0. */
function clamp(value: number, limit: number): number {
  return value > limit ? limit : value < -limit ? -limit : value || 0;
}

/** Reads one window at a time from a panel, and writes it in scaled form. Its cost does not depend on the series' length. */
export class WindowEncoder {
  readonly layout: RowLayout;
  /** Of the window that was loaded last. */
  readonly decomposition: WindowDecomposition;
  /** The unscaled values of that window. */
  readonly values: Float64Array;
  private readonly covariateValues: Float64Array;
  private window: WindowRef = { seriesIndex: 0, origin: 0, end: 0 };

  constructor(
    readonly encoding: Encoding,
    private readonly panel: Panel,
  ) {
    this.layout = computeRowLayout(encoding);
    this.decomposition = new WindowDecomposition(encoding.reference, encoding.window);
    this.values = new Float64Array(encoding.window);
    this.covariateValues = new Float64Array(encoding.window);
  }

  loadWindow(window: WindowRef): void {
    this.window = window;
    this.copyHistory(this.panel.series[window.seriesIndex], this.values);
    this.decomposition.decompose(this.values);
  }

  /** Writes the network's input for the loaded window as row `row` of `x`. */
  writeInput(x: Float32Array, row: number): void {
    const { layout } = this;
    const { residuals, profile, scale, observedCount } = this.decomposition;
    const offset = row * layout.width;
    const factor = scale > 0 ? 1 / scale : 0;
    for (let step = 0; step < residuals.length; step++) x[offset + step] = residuals[step] * factor;
    const { center, deviation } = measureDeviation(profile);
    const profileScale = Math.max(deviation, scale);
    for (let phase = 0; phase < layout.statistics - layout.profile; phase++) {
      x[offset + layout.profile + phase] = (profile[phase] - center) / profileScale || 0;
    }
    x[offset + layout.statistics] = scale / profileScale || 0;
    x[offset + layout.statistics + 1] = 1 - observedCount / residuals.length;
    this.writePastCovariates(x, offset + layout.past);
    this.writeFutureCovariates(x, offset + layout.future);
  }

  /** The scaled error of the reference forecast, `step` steps after the loaded window. NaN if it is missing or has no scale. */
  getTarget(step: number): number {
    const { seriesIndex, origin, end } = this.window;
    const { profile, scale } = this.decomposition;
    const actual = origin + step < end ? this.panel.series[seriesIndex][origin + step] : Number.NaN;
    if (Number.isNaN(actual) || !(scale > 0)) return Number.NaN;
    return clamp((actual - profile[step % profile.length]) / scale, TARGET_LIMIT);
  }

  /** Steps before the start of a series are missing. */
  private readValue(values: Series, step: number): number {
    if (step < 0) return Number.NaN;
    const value = values[step];
    if (typeof value !== 'number' || Math.abs(value) > MAX_MAGNITUDE)
      checkSeriesValues(this.panel, this.window.seriesIndex);
    return value;
  }

  private copyHistory(values: Series, history: Float64Array): void {
    const start = this.window.origin - history.length;
    for (let step = 0; step < history.length; step++) history[step] = this.readValue(values, start + step);
  }

  /** A past covariate is standardised within its window, so that it may trend or differ in scale between series. */
  private writePastCovariates(x: Float32Array, offset: number): void {
    const history = this.covariateValues;
    let index = offset;
    for (const values of this.panel.pastCovariates[this.window.seriesIndex]) {
      this.copyHistory(values, history);
      const { center, deviation } = measureDeviation(history);
      const factor = deviation > ROUNDING_ERROR * Math.abs(center) ? 1 / deviation : 0;
      for (let step = history.length - this.layout.pastLength; step < history.length; step++) {
        x[index++] = (history[step] - center) * factor || 0;
      }
    }
  }

  /** The mean of the observed values of one phase in the last cycles before the origin. */
  private averagePhase(values: Series, phase: number): number {
    let [sum, count] = [0, 0];
    for (let cycle = this.layout.referenceCycleCount; cycle > 0; cycle--) {
      const value = this.readValue(values, this.window.origin - cycle * this.encoding.reference.period + phase);
      if (Number.isNaN(value)) continue;
      sum += value;
      count++;
    }
    return sum / count;
  }

  private writeFutureCovariates(x: Float32Array, offset: number): void {
    const { horizon, reference, futureScaling } = this.encoding;
    const { seriesIndex, origin, end } = this.window;
    const covariates = this.panel.futureCovariates[seriesIndex];
    const stride = 2 * covariates.length;
    for (let column = 0; column < covariates.length; column++) {
      const [values, mean, factor] = [covariates[column], futureScaling.means[column], futureScaling.factors[column]];
      for (let step = 0, index = offset + column; step < horizon; step++, index += stride) {
        const value = origin + step < end ? this.readValue(values, origin + step) : Number.NaN;
        x[index] = clamp((value - mean) * factor, INPUT_LIMIT);
        x[index + covariates.length] =
          step < reference.period
            ? clamp((this.averagePhase(values, step) - mean) * factor, INPUT_LIMIT)
            : x[index + covariates.length - reference.period * stride];
      }
    }
  }
}
