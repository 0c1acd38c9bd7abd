// The search for a node's best split, by the regularised second-order gain of Chen and Guestrin (2016).
import { intAt, newZeros } from '../../../internal/assembly/arrays';
import { drawFeature } from './draw-features';
import { getHistogram } from './histogram';
import {
  binCount,
  featureCount,
  featuresPerSplit,
  getBinAddress,
  getHessian,
  getPair,
  l1,
  l2,
  minGain,
  minLeafWeight,
  order,
  pairs,
  setPair,
} from './state';

/** A split must beat the best so far by more than rounding, so that the first of equals wins. */
const SCORE_MARGIN: f64 = 1 + 1e-13;

/** The best split sends the bins up to `bestBin` of `bestFeature` to the left. The feature is -1 if there is none. */
export let bestFeature: i32;
export let bestBin: i32;
/** The next bin that the node uses. */
export let bestNextBin: i32;
/** The sum of the pairs that it sends left. */
export let bestLeftTotal: v128 = f64x2(0, 0);
let scoreToBeat: f64;

/** One feature's histogram, and a bit for each of its bins in use. Both are all zero between searches. */
let sparse: usize;
let occupied: usize;

export function allocateSearch(): void {
  sparse = newZeros(4 * binCount);
  occupied = newZeros(2 * ((binCount + 63) >> 6));
}

/** Twice the decrease in loss that two leaves with these pairs bring. */
function computeScore(left: v128, right: v128): f64 {
  const gradients = f64x2.abs(v128.shuffle<f64>(left, right, 0, 2));
  const shrunk = f64x2.pmax(f64x2.sub(gradients, f64x2.splat(l1)), f64x2.splat(0));
  const scores = f64x2.div(f64x2.mul(shrunk, shrunk), f64x2.add(v128.shuffle<f64>(left, right, 1, 3), f64x2.splat(l2)));
  return f64x2.extract_lane(scores, 0) + f64x2.extract_lane(scores, 1);
}

/** Tries the split between `bin` and `next`, whose own pair is `entry`. */
function considerSplit(feature: i32, bin: i32, next: i32, entry: v128, left: v128, total: v128): void {
  const right = f64x2.sub(total, left);
  const candidate = inline.always(computeScore(left, right));
  if (candidate > scoreToBeat && getHessian(entry) > 0 && min(getHessian(left), getHessian(right)) >= minLeafWeight) {
    scoreToBeat = candidate * SCORE_MARGIN;
    bestFeature = feature;
    bestBin = bin;
    bestNextBin = next;
    bestLeftTotal = left;
  }
}

/** Tries every bin of a feature whose histogram is ready. Returns whether the feature varies in the node. */
function scanHistogram(feature: i32, slot: i32, total: v128): bool {
  const histogram = getHistogram(slot) + ((<usize>(feature * binCount)) << 4);
  let first = 0;
  while (getHessian(getPair(histogram, first)) === 0) first++;
  let last = first;
  for (let bin = first + 1, left = getPair(histogram, first); getHessian(left) < getHessian(total); bin++) {
    const entry = getPair(histogram, bin);
    inline.always(considerSplit(feature, last, bin, entry, left, total));
    left = f64x2.add(left, entry);
    // Moves to `bin` if it is in use, without a branch.
    last += (bin - last) & -(<i32>(getHessian(entry) > 0));
  }
  return last > first;
}

/** The same for a small node, at a cost that follows its rows: only the bins in use are visited, and cleared. */
function scanRows(feature: i32, start: i32, end: i32, total: v128): bool {
  const column = getBinAddress(feature);
  const stride = 2 * featureCount;
  // A bit for each word of `occupied` in use, which is what limits the bins to 64 × 64.
  let words: u64 = 0;
  for (let i = start; i < end; i++) {
    const row = intAt(order, i);
    const bin = <i32>load<u16>(column + row * stride);
    setPair(sparse, bin, f64x2.add(getPair(sparse, bin), getPair(pairs, row)));
    const word = occupied + ((<usize>(bin >> 6)) << 3);
    store<u64>(word, load<u64>(word) | ((<u64>1) << bin));
    words |= (<u64>1) << (bin >> 6);
  }
  let left = f64x2.splat(0);
  let entry = left;
  let last = -1;
  for (; words; words &= words - 1) {
    const index = <i32>ctz(words);
    const word = occupied + ((<usize>index) << 3);
    for (let bits = load<u64>(word); bits; bits &= bits - 1) {
      const bin = (index << 6) + <i32>ctz(bits);
      entry = getPair(sparse, bin);
      setPair(sparse, bin, f64x2.splat(0));
      inline.always(considerSplit(feature, last, bin, entry, left, total));
      left = f64x2.add(left, entry);
      last = bin;
    }
    store<u64>(word, 0);
  }
  return getHessian(entry) < getHessian(total);
}

/** Searches the rows `order[start..end)`, whose pairs sum to `total`. `slot` is that of their histogram, or -1. */
export function findSplit(start: i32, end: i32, total: v128, slot: i32): void {
  bestFeature = -1;
  // The second leaf has no gradient, and so no score.
  scoreToBeat = (computeScore(total, f64x2(0, 1)) + minGain) * SCORE_MARGIN;
  // Every feature that separates two rows separates them in the same way.
  let remainingCount = end - start === 2 ? 1 : featuresPerSplit;
  for (let drawn = 0; drawn < featureCount && remainingCount > 0; drawn++) {
    const feature = drawFeature(drawn);
    if (slot < 0 ? scanRows(feature, start, end, total) : scanHistogram(feature, slot, total)) remainingCount--;
  }
}
