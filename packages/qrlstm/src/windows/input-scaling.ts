import { checkFinite } from '@gold/internal';
import { type ColumnScaling, INPUT_LIMIT, Moments, toColumnScaling } from '../network/column-scaling.ts';
import type { QrlstmConfig } from './config.ts';
import { detrendRows, type Trend } from './trend.ts';

/** Each feature's mean and standard deviation over the first `rowCount` rows of `x`, after any detrending. */
export function learnInputScaling(
  x: ArrayLike<number>,
  rowCount: number,
  config: QrlstmConfig,
  trend: Trend | undefined,
): ColumnScaling {
  const { window, features } = config;
  const columns = Array.from({ length: features }, () => new Moments());
  for (let row = 0; row < rowCount; row++) {
    const [values, start] = trend ? [detrendRows(x, row, row + 1, config, trend), 0] : [x, row * window * features];
    for (let i = 0; i < window * features; i++) columns[i % features].add(values[start + i]);
  }
  return toColumnScaling(columns);
}

/** Writes `x` from `start` up to `end` to `scaled`, in standard deviations. NaN and infinity are refused. */
function standardize(
  caller: string,
  x: ArrayLike<number>,
  start: number,
  end: number,
  { means, factors }: ColumnScaling,
  scaled: Float32Array,
): void {
  const featureCount = means.length;
  for (let column = 0; column < featureCount; column++) {
    const [mean, factor] = [means[column], factors[column]];
    for (let i = start + column; i < end; i += featureCount) {
      const value = (x[i] - mean) * factor;
      if (Math.abs(value) <= INPUT_LIMIT && typeof x[i] === 'number') scaled[i - start] = value;
      else if (Number.isFinite(x[i])) scaled[i - start] = Math.sign(value) * INPUT_LIMIT;
      else checkFinite(caller, 'x', x);
    }
  }
}

/** The network's input for the rows of `x` from `firstRow` up to `endRow`. */
export function scaleInputs(
  caller: string,
  x: ArrayLike<number>,
  [firstRow, endRow]: [number, number],
  config: QrlstmConfig,
  { inputs, trend }: { inputs: ColumnScaling; trend?: Trend },
): Float32Array {
  const width = config.window * config.features;
  const scaled = new Float32Array((endRow - firstRow) * width);
  // With a trend this pass only validates `x`, so that an error names the caller's own index.
  standardize(caller, x, firstRow * width, endRow * width, inputs, scaled);
  for (let row = firstRow; trend && row < endRow; row++) {
    standardize(
      caller,
      detrendRows(x, row, row + 1, config, trend),
      0,
      width,
      inputs,
      scaled.subarray((row - firstRow) * width),
    );
  }
  return scaled;
}
