// Counts the templates (runs of consecutive samples) that lie within a tolerance of each other, exactly.
//
// Templates are sorted by their first value, so only a band of them can match, and each is tested against 256 of
// that band at once, with one bit set for each coordinate.
import { floatAt, intAt, newInts, newZeros, setInt } from '../../internal/assembly/arrays';
import { BLOCK, buildIndex, countIndexBytes, getSetBelow } from './block-index';
import { sortIndices } from './sort';
import { doBlocksMatch, summarizeBlocks } from './summaries';

/** For each sample, the first rank within `tolerance` of it and the first rank beyond, in turn. */
function findBands(signal: usize, length: i32, order: usize, tolerance: f64): usize {
  const bands = newInts(2 * length);
  for (let rank = 0, low = 0, high = 0; rank < length; rank++) {
    const sample = intAt(order, rank);
    const value = floatAt(signal, sample);
    while (value - floatAt(signal, intAt(order, low)) >= tolerance) low++;
    while (high < length && floatAt(signal, intAt(order, high)) - value < tolerance) high++;
    setInt(bands, 2 * sample, low);
    setInt(bands, 2 * sample + 1, high);
  }
  return bands;
}

/** Lays the bands of each template's `width` coordinates side by side, so that the counting reads them in order. */
function layOutRows(bands: usize, order: usize, length: i32, templates: i32, width: i32): usize {
  const rows = newInts(2 * length * width);
  for (let rank = 0, row = rows; rank < length; rank++) {
    const start = intAt(order, rank);
    for (let k = 0; k < width; k++, row += 8) {
      const exists = start < templates && start + k < length;
      store<i64>(row, exists ? load<i64>(bands + ((<usize>(start + k)) << 3)) : 0);
    }
  }
  return rows;
}

function countBits(low: v128, high: v128): i32 {
  const first = popcnt(i64x2.extract_lane(low, 0)) + popcnt(i64x2.extract_lane(low, 1));
  return <i32>(first + popcnt(i64x2.extract_lane(high, 0)) + popcnt(i64x2.extract_lane(high, 1)));
}

/** Adds the matches that the templates of ranks `from..to - 1` have in the indexed block. */
function countInBlock(
  indexes: usize,
  stride: usize,
  rows: usize,
  dimension: i32,
  from: i32,
  to: i32,
  weight: i32,
  counts: usize,
): void {
  for (let rank = from; rank < to; rank++) {
    let band = rows + ((<usize>(rank * (dimension + 1))) << 3);
    let low = i64x2.splat(-1);
    let high = low;
    let shortLow = low;
    let shortHigh = low;
    for (let k = 0, index = indexes; k <= dimension; k++, index += stride, band += 8) {
      const below = inline.always(getSetBelow(index, load<i32>(band)));
      const within = inline.always(getSetBelow(index, load<i32>(band, 4)));
      shortLow = low;
      shortHigh = high;
      low = v128.and(low, v128.xor(v128.load(below), v128.load(within)));
      high = v128.and(high, v128.xor(v128.load(below, 16), v128.load(within, 16)));
    }
    setInt(counts, 2 * rank, intAt(counts, 2 * rank) + weight * inline.always(countBits(shortLow, shortHigh)));
    setInt(counts, 2 * rank + 1, intAt(counts, 2 * rank + 1) + weight * inline.always(countBits(low, high)));
  }
}

/**
 * Returns `length` pairs of counts, in no set order: the matches of a template, itself included, over `dimension`
 * samples and over one more. Only templates that start before `templates` take part; the others count 0.
 * With `totalsOnly`, symmetry halves the work, and only the sums of the counts are right. `tolerance` is positive.
 */
export function countMatches(
  signal: usize,
  length: i32,
  dimension: i32,
  tolerance: f64,
  templates: i32,
  totalsOnly: bool,
): usize {
  const order = sortIndices(signal, length);
  const ranks = newInts(length);
  for (let rank = 0; rank < length; rank++) setInt(ranks, intAt(order, rank), rank);
  const bands = findBands(signal, length, order, tolerance);
  const width = dimension + 1;
  const rows = layOutRows(bands, order, length, templates, width);
  const summaries = summarizeBlocks(order, ranks, rows, length, width);

  const counts = newZeros(2 * length);
  const sharedByBlock = newZeros(length / BLOCK + 1);
  const stride = countIndexBytes(length);
  const indexes = heap.alloc(stride * <usize>width);
  for (let first = 0; first < length; first += BLOCK) {
    const size = min(BLOCK, length - first);
    const starts = order + ((<usize>first) << 2);
    for (let k = 0; k < width; k++) {
      buildIndex(indexes + stride * <usize>k, starts, size, min(templates, length - k), k, ranks, length);
    }
    const from = totalsOnly ? first : intAt(bands, 2 * intAt(starts, 0));
    const to = intAt(bands, 2 * intAt(starts, size - 1) + 1);
    for (let block = from / BLOCK; block * BLOCK < to; block++) {
      const weight = totalsOnly && block * BLOCK > first ? 2 : 1;
      if (doBlocksMatch(summaries, width, block, first / BLOCK)) {
        setInt(sharedByBlock, block, intAt(sharedByBlock, block) + weight * size);
      } else {
        countInBlock(
          indexes,
          stride,
          rows,
          dimension,
          max(from, block * BLOCK),
          min(to, (block + 1) * BLOCK),
          weight,
          counts,
        );
      }
    }
  }
  for (let i = 0; i < 2 * length; i++) setInt(counts, i, intAt(counts, i) + intAt(sharedByBlock, i / (2 * BLOCK)));
  return counts;
}
