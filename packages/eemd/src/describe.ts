import { checkNoOptions, extent, ROUNDING_ERROR, readSignal } from '@gold/internal';

/**
 * An IMF's mean period in samples: twice the mean distance between its zero crossings, which are located by linear
 * interpolation. `Infinity` if it crosses zero less than twice.
 */
export function meanPeriod(imf: ArrayLike<number>): number {
  checkNoOptions('meanPeriod', arguments[1]);
  const values = readSignal('meanPeriod', 'imf', imf);
  const { min, max } = extent(values);
  const roundingError = ROUNDING_ERROR * Math.max(-min, max);
  let crossings = 0;
  let first = 0;
  let last = 0;
  for (let i = 1, before = 0; i < values.length; i++) {
    if (Math.abs(values[i]) <= roundingError) continue;
    if (values[before] < 0 !== values[i] < 0 && Math.abs(values[before]) > roundingError) {
      last = before + (i - before) / (1 - values[i] / values[before]);
      if (crossings++ === 0) first = last;
    }
    before = i;
  }
  return crossings < 2 ? Infinity : (2 * (last - first)) / (crossings - 1);
}

/** An IMF's energy: the mean of its squares, so that it does not grow with the length. */
export function energy(imf: ArrayLike<number>): number {
  checkNoOptions('energy', arguments[1]);
  const values = readSignal('energy', 'imf', imf);
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum / values.length;
}
