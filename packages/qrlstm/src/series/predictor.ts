import type { Network } from '@gold/tfjs-runtime';
import { sortRange } from '../network/sort-range.ts';
import type { Encoding } from './encoding.ts';
import type { Panel } from './panel.ts';
import { WindowEncoder } from './window-encoder.ts';
import type { WindowRef } from './window-sampler.ts';

/** Windows are encoded and predicted in slices of about this many input and output values. */
const SLICE_VALUE_COUNT = 1 << 20;

/** All that turns a window into quantiles: `reference + scale × calibrate(sort(base + mean of the networks))`. */
export interface Predictor {
  encoding: Encoding;
  /** They include 0.5. */
  levels: number[];
  /** Horizon × levels, in units of the window's scale. */
  base: number[];
  /** Empty for a fallback. */
  networks: Network[];
  /** For each level, the factor on its distance from the median. */
  calibration: number[];
  /** Whether quantiles are raised to 0 after a window that has no negative value. */
  isNonNegative: boolean;
}

/** Receives horizon × levels quantiles in an array that is reused. They are NaN if the window has no value. */
export type ForecastVisitor = (quantiles: Float64Array, window: WindowRef, index: number) => void;

async function averageNetworks(
  networks: Network[],
  encoder: WindowEncoder,
  windows: WindowRef[],
  outputWidth: number,
): Promise<Float64Array> {
  const mean = new Float64Array(windows.length * outputWidth);
  if (networks.length === 0) return mean;
  const { width } = encoder.layout;
  const x = new Float32Array(windows.length * width);
  for (const [row, window] of windows.entries()) {
    encoder.loadWindow(window);
    encoder.writeInput(x, row);
  }
  for (const network of networks) {
    const outputs = await network.predictRows(windows.length, (first, end) => x.subarray(first * width, end * width));
    for (let index = 0; index < mean.length; index++) mean[index] += outputs[index] / networks.length;
  }
  return mean;
}

/** Converts the networks' outputs for the encoder's loaded window to the units of its series, in place. */
function decodeOutputs(outputs: Float64Array, encoder: WindowEncoder, predictor: Predictor): void {
  const { levels, base, calibration } = predictor;
  const { profile, scale } = encoder.decomposition;
  const medianIndex = levels.indexOf(0.5);
  const lowerBound = predictor.isNonNegative && !encoder.values.some((value) => value < 0) ? 0 : -Infinity;
  for (let index = 0; index < outputs.length; index++) outputs[index] += base[index];
  for (let step = 0, start = 0; start < outputs.length; step++, start += levels.length) {
    sortRange(outputs, start, levels.length);
    const median = outputs[start + medianIndex];
    for (let level = 0; level < levels.length; level++) {
      const calibrated = median + calibration[level] * (outputs[start + level] - median);
      outputs[start + level] = Math.max(lowerBound, profile[step % profile.length] + scale * calibrated);
    }
    sortRange(outputs, start, levels.length);
  }
}

/** Forecasts from each window in turn, in memory that does not grow with their number. */
export async function visitForecasts(
  predictor: Predictor,
  panel: Panel,
  windows: WindowRef[],
  visit: ForecastVisitor,
): Promise<void> {
  const encoder = new WindowEncoder(predictor.encoding, panel);
  const outputWidth = predictor.base.length;
  const sliceLength = Math.ceil(SLICE_VALUE_COUNT / (encoder.layout.width + outputWidth));
  for (let first = 0; first < windows.length; first += sliceLength) {
    const slice = windows.slice(first, first + sliceLength);
    const outputs = await averageNetworks(predictor.networks, encoder, slice, outputWidth);
    for (const [row, window] of slice.entries()) {
      const quantiles = outputs.subarray(row * outputWidth, (row + 1) * outputWidth);
      encoder.loadWindow(window);
      decodeOutputs(quantiles, encoder, predictor);
      visit(quantiles, window, first + row);
    }
  }
}

/** Calls `visit` for each step of the horizon that has both an actual value and a forecast. */
export function visitOutcomes(
  predictor: Predictor,
  panel: Panel,
  windows: WindowRef[],
  visit: (actual: number, quantiles: Float64Array, start: number, window: WindowRef, index: number) => void,
): Promise<void> {
  return visitForecasts(predictor, panel, windows, (quantiles, window, index) => {
    if (Number.isNaN(quantiles[0])) return;
    const stepCount = Math.min(predictor.encoding.horizon, window.end - window.origin);
    for (let step = 0; step < stepCount; step++) {
      const actual = panel.series[window.seriesIndex][window.origin + step];
      if (!Number.isNaN(actual)) visit(actual, quantiles, step * predictor.levels.length, window, index);
    }
  });
}
