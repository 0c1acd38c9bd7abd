// A table is stored by columns. Zeros pad it to an even number of rows and to a multiple of four columns.
import { floatAt, setFloat } from '../../../internal/assembly/arrays';

/** The first free address. The caller allocates from here, as on a stack. */
export const heapStart: usize = (__heap_base + 15) & ~15;

export function addLanes(vector: v128): f64 {
  return f64x2.extract_lane(vector, 0) + f64x2.extract_lane(vector, 1);
}

/** Copies `rowCount` rows, which lie one after another at `rows`, into columns that are `stride` values apart. */
export function transposeRows(rows: usize, rowCount: i32, columnCount: i32, columns: usize, stride: i32): void {
  for (let column = 0; column < columnCount; column++) {
    let from = rows + ((<usize>column) << 3);
    const first = columns + ((<usize>(column * stride)) << 3);
    for (let to = first, end = first + ((<usize>rowCount) << 3); to < end; to += 8, from += (<usize>columnCount) << 3)
      store<f64>(to, load<f64>(from));
  }
}

/** Replaces each value with `(value - centre) × factor`, and writes the sum and the sum of squares of those to `out`. */
function rescale(column: usize, length: i32, centre: f64, factor: f64, out: usize): void {
  const centres = f64x2.splat(centre);
  const factors = f64x2.splat(factor);
  let sums = f64x2.splat(0);
  let squares = sums;
  for (let address = column, end = column + ((<usize>(length >> 1)) << 4); address < end; address += 16) {
    const values = f64x2.mul(f64x2.sub(v128.load(address), centres), factors);
    v128.store(address, values);
    sums = f64x2.add(sums, values);
    squares = f64x2.add(squares, f64x2.mul(values, values));
  }
  let last: f64 = 0;
  if (length & 1) {
    last = (floatAt(column, length - 1) - centre) * factor;
    setFloat(column, length - 1, last);
  }
  setFloat(out, 0, addLanes(sums) + last);
  setFloat(out, 1, addLanes(squares) + last * last);
}

/**
 * Gives a column that is not constant a mean of 0 and a variance of 1, and writes its former mean and standard
 * deviation to `out`. It is first brought to the range -1 to 1, so that no sum of squares overflows or underflows.
 */
export function standardiseColumn(column: usize, length: i32, out: usize): void {
  let lows = v128.load64_splat(column + ((<usize>(length - 1)) << 3));
  let highs = lows;
  for (let address = column, end = column + ((<usize>(length >> 1)) << 4); address < end; address += 16) {
    lows = f64x2.pmin(lows, v128.load(address));
    highs = f64x2.pmax(highs, v128.load(address));
  }
  const low = min(f64x2.extract_lane(lows, 0), f64x2.extract_lane(lows, 1));
  const high = max(f64x2.extract_lane(highs, 0), f64x2.extract_lane(highs, 1));
  const middle = low / 2 + high / 2;
  const halfRange = max(high / 2 - low / 2, f64.MIN_NORMAL_VALUE);
  rescale(column, length, middle, 1 / halfRange, out);
  const mean = floatAt(out, 0) / <f64>length;
  rescale(column, length, mean, 1, out);
  const deviation = sqrt(floatAt(out, 1) / <f64>length);
  rescale(column, length, 0, 1 / deviation, out);
  setFloat(out, 0, middle + halfRange * mean);
  setFloat(out, 1, halfRange * deviation);
}
