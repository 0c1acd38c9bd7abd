import { checkInteger, extent, isConstant, ROUNDING_ERROR } from '@gold/internal';

export interface BinsOption {
  /** The number of equal bins between the least and the greatest value. Default: log2 of the length, rounded up, plus 1. */
  bins?: number;
}

export function readBins(
  caller: string,
  length: number,
  { bins = Math.ceil(Math.log2(length)) + 1 }: BinsOption,
): number {
  checkInteger(caller, 'bins', bins, 1, 2 ** 24);
  return bins;
}

/** Covers the error of values that were accumulated or differenced, and moves a billionth of other values. */
const MIN_EDGE_TOLERANCE = 1e-9;
/** Where bins are nearly as narrow as the rounding error, a larger tolerance would shift the whole histogram. */
const MAX_EDGE_TOLERANCE = 0.01;

/** The fraction of a bin by which a value in `min..max` may fall short of an edge, and still count as on it. */
export function computeEdgeTolerance(min: number, max: number, bins: number): number {
  const relativeMagnitude = Math.max(-min, max) / 2 / (max / 2 - min / 2);
  return Math.min(MAX_EDGE_TOLERANCE, MIN_EDGE_TOLERANCE + ROUNDING_ERROR * relativeMagnitude * bins);
}

/**
 * Each value's bin. A bin includes its lower edge, and the last one its upper edge too, as in numpy's `histogram`.
 * Unlike there, a value within rounding error of an edge counts as on it, so the unit does not change the bins.
 */
export function assignBins(values: Float64Array, bins: number): Float64Array {
  const indices = new Float64Array(values.length);
  if (isConstant(values)) return indices;
  const { min, max } = extent(values);
  const tolerance = computeEdgeTolerance(min, max, bins);
  // `shrink` keeps the product with `bins` from overflowing.
  const shrink = Number.isFinite((max - min) * bins) ? 1 : 2 ** -32;
  const low = min * shrink;
  const range = max * shrink - low;
  for (let i = 0; i < values.length; i++) {
    indices[i] = Math.min((((values[i] * shrink - low) * bins) / range + tolerance) | 0, bins - 1);
  }
  return indices;
}
