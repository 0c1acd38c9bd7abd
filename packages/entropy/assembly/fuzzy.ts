// Sums exp(-(distance / tolerance) ** power) over all pairs of templates, by pairs of nodes of a tree. Where one
// coordinate decides the distance of every pair between two nodes, their sum is a series in the nodes' moments.
import { floatAt, newFloats, setFloat } from '../../internal/assembly/arrays';
import { computeDecay } from './decay';
import {
  buildTree,
  coordinateCount,
  getChild,
  getColumn,
  getEnd,
  getHigh,
  getLow,
  getMoments,
  getStart,
  TERM_COUNT,
} from './template-tree';

/** The bound on the error of all truncated series and skipped pairs, as a fraction of the sum. */
const MAX_RELATIVE_ERROR: f64 = 1e-11;
/** If the exponent varies by more over two nodes, the terms may still be growing where the series is cut off. */
const MAX_EXPONENT_GROWTH: f64 = 6;
const TERMS: usize = memory.data(TERM_COUNT * 8, 16);
const EXPONENT_TERMS: usize = memory.data(9 * 8, 16);

let sharpness: f64;
let power: i32;
let total: f64;
/** The error allowed for one pair, as a fraction of the sum so far. */
let pairErrorFraction: f64;
let distances: usize;

function computeSimilarities(distance: v128): v128 {
  const ratio = f64x2.mul(distance, f64x2.splat(sharpness));
  let exponent = ratio;
  for (let p = 1; p < power; p++) exponent = f64x2.mul(exponent, ratio);
  return inline.always(computeDecay(exponent));
}

function raiseToPower(base: f64): f64 {
  let result = base;
  for (let p = 1; p < power; p++) result *= base;
  return result;
}

function computeSimilarity(distance: f64): f64 {
  return f64x2.extract_lane(computeSimilarities(f64x2.splat(distance)), 0);
}

/** Adds every pair between two leaves, or within one. */
function addPairs(a: usize, b: usize): void {
  // The distances are listed first, so that the costly loop is long and has no dependent steps.
  let end = distances;
  for (let k = 0; k < coordinateCount; k++) {
    const column = getColumn(k);
    const last = column + ((<usize>getEnd(b)) << 3);
    end = distances;
    for (let i = getStart(a); i < getEnd(a); i++) {
      const value = v128.load64_splat(column + ((<usize>i) << 3));
      let other = column + ((<usize>(a === b ? i + 1 : getStart(b))) << 3);
      for (; other < last; other += 16, end += 16) {
        const gap = f64x2.abs(f64x2.sub(v128.load(other), value));
        v128.store(end, k === 0 ? gap : f64x2.pmax(v128.load(end), gap));
      }
      // After an odd count, the last lane holds no pair.
      if (other > last) store<f64>(end - 8, Infinity);
    }
  }
  let sums = f64x2.splat(0);
  for (let address = distances; address < end; address += 16)
    sums = f64x2.add(sums, inline.always(computeSimilarities(v128.load(address))));
  total += f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
}

/** Adds the pairs of two nodes whose distance is `upper`'s coordinate less `lower`'s, if the series is exact enough. */
function addSeries(upper: usize, lower: usize, coordinate: i32): bool {
  const nearest = getLow(upper, coordinate) - getHigh(lower, coordinate);
  const farthest = getHigh(upper, coordinate) - getLow(lower, coordinate);
  const radius = ((farthest - nearest) / 2) * sharpness;
  const centre = (farthest / 2 + nearest / 2) * sharpness;
  const similarity = computeSimilarity(farthest / 2 + nearest / 2);
  const growth = raiseToPower(centre + radius) - raiseToPower(centre);
  if (!(growth <= MAX_EXPONENT_GROWTH) || similarity === 0) return false;

  // With h = -x ** power, the Taylor coefficients of exp(h) obey n c[n] = Σ k h[k] c[n - k].
  for (let k = power, term: f64 = -1; k > 0; term *= (centre * k) / (power - k + 1), k--)
    setFloat(EXPONENT_TERMS, k, k * term);
  setFloat(TERMS, 0, similarity);
  let error: f64 = 0;
  for (let n = 1, radiusPower = radius; n < TERM_COUNT; n++, radiusPower *= radius) {
    let sum: f64 = 0;
    for (let k = 1; k <= min(n, power); k++) sum += floatAt(EXPONENT_TERMS, k) * floatAt(TERMS, n - k);
    setFloat(TERMS, n, sum * (1 / <f64>n));
    // One coefficient can vanish by coincidence, so the last two estimate the remainder.
    if (n >= TERM_COUNT - 2) error += (abs(sum) / n) * radiusPower;
  }
  if (!(error <= pairErrorFraction * total)) return false;

  const upperMoments = getMoments(upper, coordinate, sharpness);
  const lowerMoments = getMoments(lower, coordinate, sharpness);
  for (let n = 0, factorial: f64 = 1; n < TERM_COUNT; n++, factorial *= n)
    setFloat(TERMS, n, factorial * floatAt(TERMS, n));
  let sum: f64 = 0;
  for (let t = 0, sign: f64 = 1; t < TERM_COUNT; t++, sign = -sign) {
    let inner: f64 = 0;
    for (let s = 0; s + t < TERM_COUNT; s++) inner += floatAt(TERMS, s + t) * floatAt(upperMoments, s);
    sum += sign * inner * floatAt(lowerMoments, t);
  }
  total += sum;
  return true;
}

function addNodes(a: usize, b: usize): void {
  // The coordinate in which the nodes are farthest apart, and their gap there.
  let deciding = 0;
  let maxGap = -Infinity;
  let minGap = Infinity;
  for (let k = 0; k < coordinateCount; k++) {
    const gap = max(getLow(a, k) - getHigh(b, k), getLow(b, k) - getHigh(a, k));
    if (gap > maxGap) deciding = k;
    maxGap = max(maxGap, gap);
    minGap = min(minGap, gap);
  }
  if (maxGap > 0 && computeSimilarity(maxGap) <= pairErrorFraction * total) return;
  let isDecided = maxGap >= 0;
  for (let k = 0; k < coordinateCount; k++)
    if (k !== deciding && max(getHigh(a, k) - getLow(b, k), getHigh(b, k) - getLow(a, k)) > maxGap) isDecided = false;
  // Three differences add up to 0, so if none changes its sign, the one whose sign is alone is always the largest.
  if (coordinateCount === 3 && minGap > 0) {
    const signs =
      i32(getLow(a, 0) > getLow(b, 0)) |
      (i32(getLow(a, 1) > getLow(b, 1)) << 1) |
      (i32(getLow(a, 2) > getLow(b, 2)) << 2);
    const lone = popcnt(signs) === 1 ? signs : signs ^ 7;
    if (popcnt(lone) === 1) {
      deciding = ctz(lone);
      isDecided = true;
    }
  }
  const isAbove = getLow(a, deciding) >= getHigh(b, deciding);
  if (isDecided && addSeries(isAbove ? a : b, isAbove ? b : a, deciding)) return;

  const splitsFirst =
    getChild(a, 0) !== 0 && (getChild(b, 0) === 0 || getEnd(a) - getStart(a) > getEnd(b) - getStart(b));
  const split = splitsFirst ? a : b;
  if (getChild(split, 0) === 0) addPairs(a, b);
  else for (let i: usize = 0; i < 2; i++) addNodes(getChild(split, i), splitsFirst ? b : a);
}

/** Near pairs come first, so that the sum is already large when it sets the error allowed for the far ones. */
function addWithin(node: usize): void {
  if (getChild(node, 0) === 0) {
    addPairs(node, node);
    return;
  }
  addWithin(getChild(node, 0));
  addWithin(getChild(node, 1));
  addNodes(getChild(node, 0), getChild(node, 1));
}

/** The sum over all pairs of the first `templateCount` templates, each of `dimension` samples less their own mean. */
export function sumSimilarities(signal: usize, templateCount: i32, dimension: i32, tolerance: f64, exponent: i32): f64 {
  sharpness = min(1 / tolerance, f64.MAX_VALUE);
  power = exponent;
  total = 0;
  pairErrorFraction = (2 * MAX_RELATIVE_ERROR) / (<f64>templateCount * templateCount);
  // In more dimensions few pairs of nodes have a series, and large leaves are compared faster.
  const leafSize = min(templateCount, dimension <= 3 ? 24 : 96);
  distances = newFloats(leafSize * (leafSize + 1));
  addWithin(buildTree(signal, templateCount, dimension, leafSize));
  return total;
}
