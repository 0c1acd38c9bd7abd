// The learner's arrays and settings. A "pair" is a row's or a group's (gradient, hessian), as one f64x2.
import { newFloats, newInts, newZeros } from '../../../internal/assembly/arrays';

export let rowCount: i32;
export let featureCount: i32;
/** The bin capacity of each feature, in `binRanges` and in a histogram. */
export let binCount: i32;

export let maxDepth: i32;
export let featuresPerSplit: i32;
export let minLeafWeight: f64;
export let minGain: f64;
export let l1: f64;
export let l2: f64;

/** rows × features, as u16. */
export let bins: usize;
/** features × bins × (least, greatest) of the values in the bin. */
export let binRanges: usize;
/** One pair for each row. A row with no hessian is left out of the tree. */
export let pairs: usize;
/** The rows of the tree, ordered so that each node's are together. */
export let order: usize;
export let scratchOrder: usize;
/** A permutation of the features, whose first entries are those drawn for the current node. */
export let featureOrder: usize;

export function getPair(array: usize, index: i32): v128 {
  return v128.load(array + ((<usize>index) << 4));
}

export function setPair(array: usize, index: i32, pair: v128): void {
  v128.store(array + ((<usize>index) << 4), pair);
}

export function getHessian(pair: v128): f64 {
  return f64x2.extract_lane(pair, 1);
}

/** The address of the first row's bin for a feature. Each later row's is `2 × featureCount` bytes further on. */
export function getBinAddress(feature: i32): usize {
  return bins + ((<usize>feature) << 1);
}

/** Frees the last table, and allocates one of this size. */
export function allocateTable(rows: i32, features: i32, binsPerFeature: i32): void {
  heap.reset();
  rowCount = rows;
  featureCount = features;
  binCount = binsPerFeature;
  bins = heap.alloc((<usize>(rows * features)) << 1);
  binRanges = newFloats(2 * features * binCount);
  pairs = newFloats(2 * rows);
  order = newInts(rows);
  scratchOrder = newInts(rows);
  featureOrder = newZeros(features);
}

export function setLimits(depth: i32, features: i32, leafWeight: f64, gain: f64, lasso: f64, ridge: f64): void {
  maxDepth = depth;
  featuresPerSplit = features;
  minLeafWeight = leafWeight;
  minGain = gain;
  l1 = lasso;
  l2 = ridge;
}
