import { floatAt, intAt } from '../../../internal/assembly/arrays';
import { ROUNDING_ERROR } from './binning';
import { bestBin, bestFeature, bestNextBin } from './search';
import { binCount, binRanges, featureCount, getBinAddress, getPair, order, pairs, scratchOrder } from './state';

/** Halfway across the gap that the node's own rows leave between the two sides of the best split. */
export function computeThreshold(): f64 {
  const below = floatAt(binRanges, 2 * (bestFeature * binCount + bestBin) + 1);
  const above = floatAt(binRanges, 2 * (bestFeature * binCount + bestNextBin));
  // On a grid, a new value can equal the midpoint. The margin sends it left whatever its rounding error.
  const halfway = below / 2 + above / 2 + (ROUNDING_ERROR / 2) * max(abs(below), abs(above));
  return halfway >= below && halfway < above ? halfway : below;
}

/** Moves the rows of `order[start..end)` that the best split sends left to the front. Returns where the rest begin. */
export function partitionRows(start: i32, end: i32): i32 {
  // A global would be read again after every store.
  const lastLeft = bestBin;
  const column = getBinAddress(bestFeature);
  const stride = 2 * featureCount;
  const first = order + ((<usize>start) << 2);
  const last = order + ((<usize>end) << 2);
  let left = first;
  let right = scratchOrder;
  // Each row is written to both sides and kept on one, since a branch here cannot be predicted.
  for (let address = first; address < last; address += 4) {
    const row = load<i32>(address);
    const rightStep = <usize>((lastLeft - <i32>load<u16>(column + row * stride)) >> 31) & 4;
    store<i32>(left, row);
    store<i32>(right, row);
    left += 4 - rightStep;
    right += rightStep;
  }
  memory.copy(left, scratchOrder, last - left);
  return start + <i32>((left - first) >> 2);
}

/** The sum of the pairs of the rows `order[start..end)`. */
export function sumPairs(start: i32, end: i32): v128 {
  let sum = f64x2.splat(0);
  for (let i = start; i < end; i++) sum = f64x2.add(sum, getPair(pairs, intAt(order, i)));
  return sum;
}
