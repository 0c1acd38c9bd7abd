// When a difference is floating-point rounding error. Every limit is relative, so none depends on the unit.

/** The relative error of a value after a few operations, such as `exp(log(x))`: 32 times the machine epsilon. */
export const ROUNDING_ERROR: number = 2 ** -47;

/** A relative variation below this is rounding error that cancellation has amplified. No measurement has 12 digits. */
const NEGLIGIBLE_VARIATION = 1e-12;

/**
 * Differences of large numbers, such as `(i + 1) * 0.1 - i * 0.1` for i up to 100,000, vary by up to this much. Unlike
 * a signal on a large offset, they repeat a few values: two or three for each power of two that i passes.
 */
const CANCELLATION_VARIATION = 1e-10;
const MAX_CANCELLATION_VALUES = 64;

/** Whether `variation` is rounding error in values of size `magnitude`. */
export function isNegligible(variation: number, magnitude: number): boolean {
  return Math.abs(variation) <= NEGLIGIBLE_VARIATION * Math.abs(magnitude);
}

/** The sign of `a - b`, or 0 if they are equal up to rounding error. */
export function compareRounded(a: number, b: number): number {
  const error = ROUNDING_ERROR * Math.abs(b);
  return Number(a - b > error) - Number(b - a > error);
}

/** Whether all values are equal up to rounding error. Returns at the first value that clearly differs. */
export function isConstant(values: ArrayLike<number>): boolean {
  const limit = CANCELLATION_VARIATION * Math.abs(values[0]);
  let variation = 0;
  for (let i = 1; i < values.length; i++) {
    variation = Math.max(variation, Math.abs(values[i] - values[0]));
    if (variation > limit) return false;
  }
  if (isNegligible(variation, values[0])) return true;
  return new Set(Array.from(values)).size <= Math.min(MAX_CANCELLATION_VALUES, values.length / 4);
}
