import { checkInteger } from './checks.ts';
import { readSignal } from './signal.ts';

interface RollingOptions {
  /** The number of trailing samples, the current one included, that each value comes from. Default 256. */
  window?: number;
  /** The first index to compute. Earlier values are `NaN`, and cost nothing. Default 0. */
  from?: number;
}

const MAX_WINDOW = 2 ** 16;

/** For each index, `measure` of the window that ends there; `NaN` where there is no full window. */
export function mapWindows(
  caller: string,
  signal: ArrayLike<number>,
  { window = 256, from = 0 }: RollingOptions,
  measure: (window: Float64Array) => number,
): Float64Array {
  const values = readSignal(caller, 'signal', signal);
  checkInteger(caller, 'window', window, 2, MAX_WINDOW);
  checkInteger(caller, 'from', from, 0);
  const start = Math.max(from, window - 1);
  // The measure checks its own options, even if no window is full.
  if (start >= values.length) measure(new Float64Array(window));
  const results = new Float64Array(values.length).fill(Number.NaN);
  for (let t = start; t < values.length; t++) results[t] = measure(values.subarray(t + 1 - window, t + 1));
  return results;
}
