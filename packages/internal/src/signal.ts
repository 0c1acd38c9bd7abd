import { checkFinite } from './checks.ts';
import { dot } from './dot.ts';
import { InputError } from './input-error.ts';
import { isConstant } from './rounding.ts';

/** Checks a signal and returns it as a Float64Array, which may be the caller's array: do not mutate it. */
export function readSignal(
  caller: string,
  name: string,
  values: ArrayLike<number>,
  minLength: number = 1,
  maxLength: number = Infinity,
): Float64Array {
  if (values?.length > maxLength) {
    throw new InputError(`${caller}: ${name} has ${values.length} values, but the limit is ${maxLength}`);
  }
  if (values instanceof Float64Array && values.length >= minLength && isAllFinite(values)) return values;
  checkFinite(caller, name, values, minLength);
  return new Float64Array(values);
}

/** Several times faster than `checkFinite`, whose loop sees every kind of array. */
function isAllFinite(values: Float64Array): boolean {
  // A sum of squares is finite unless a value is not, or is huge; `checkFinite` tells which.
  return Number.isFinite(dot(values, values));
}

/**
 * A signal as `centre + scale * values`, with `values` spanning -1 to 1. One that is constant up to rounding error has
 * scale 0 and values 0.
 */
export interface Normalized {
  values: Float64Array;
  centre: number;
  scale: number;
}

/** The minimum and the maximum. */
export function extent(signal: Float64Array): { min: number; max: number } {
  let min = signal[0];
  let max = signal[0];
  for (let i = 1; i < signal.length; i++) {
    if (signal[i] < min) min = signal[i];
    if (signal[i] > max) max = signal[i];
  }
  return { min, max };
}

/** Removes a signal's unit and offset, so that no later sum of squares overflows, underflows or cancels. */
export function normalize(signal: Float64Array): Normalized {
  const { min, max } = extent(signal);
  const centre = min / 2 + max / 2;
  const scale = isConstant(signal) ? 0 : max / 2 - min / 2;
  const values = new Float64Array(signal.length);
  if (scale > 0) for (let i = 0; i < signal.length; i++) values[i] = (signal[i] - centre) / scale;
  return { values, centre, scale };
}
