// Turns a feature's values into bins that hold about equally many rows. Values that are equal up to rounding
// error always share a bin.
import { floatAt, intAt, newFloats, newInts, setFloat, setInt } from '../../../internal/assembly/arrays';
import { binCount, binRanges, featureCount, getBinAddress, order, rowCount, scratchOrder } from './state';

/** `ROUNDING_ERROR` of `@gold/internal`: 2^-47. */
export const ROUNDING_ERROR: f64 = 1.0 / 140737488355328.0;

/** The values of the feature to be binned, and later the gradients of the next tree. */
export let column: usize;
let counts: usize;

export function allocateBinning(): void {
  column = newFloats(rowCount);
  counts = newInts(256);
}

/** A byte of a key that sorts as the row's value does. */
function getDigit(row: i32, shift: i32): i32 {
  const bits = reinterpret<i64>(floatAt(column, row));
  return <i32>((bits ^ ((bits >> 63) | i64.MIN_VALUE)) >>> shift) & 255;
}

/** A radix sort of the rows by value, into `order`. */
function sortRows(): void {
  let from = order;
  let to = scratchOrder;
  for (let row = 0; row < rowCount; row++) setInt(from, row, row);
  for (let shift = 0; shift < 64; shift += 8) {
    memory.fill(counts, 0, 256 << 2);
    for (let row = 0; row < rowCount; row++) {
      const key = getDigit(row, shift);
      setInt(counts, key, intAt(counts, key) + 1);
    }
    for (let key = 0, before = 0; key < 256; key++) {
      const count = intAt(counts, key);
      setInt(counts, key, before);
      before += count;
    }
    for (let i = 0; i < rowCount; i++) {
      const row = intAt(from, i);
      const key = getDigit(row, shift);
      const index = intAt(counts, key);
      setInt(to, index, row);
      setInt(counts, key, index + 1);
    }
    const sorted = to;
    to = from;
    from = sorted;
  }
}

function getSortedValue(i: i32): f64 {
  return floatAt(column, intAt(order, i));
}

/** Whether the sorted value `i` exceeds the one before by more than rounding error. */
function isDistinct(i: i32): bool {
  const previous = getSortedValue(i - 1);
  return getSortedValue(i) - previous > ROUNDING_ERROR * abs(previous);
}

/** Fills in `bins` and `binRanges` for a feature, from `column`. */
export function binFeature(feature: i32): void {
  sortRows();
  let valuesLeft = 1;
  for (let i = 1; i < rowCount; i++) valuesLeft += <i32>isDistinct(i);

  for (let bin = 0, i = 0; i < rowCount; bin++) {
    const binsLeft = binCount - bin;
    const full = i + (rowCount - i) / binsLeft;
    setFloat(binRanges, 2 * (feature * binCount + bin), getSortedValue(i));
    // A bin ends when it is full, or when every value that is left can have a bin of its own.
    do {
      for (const start = i; i < rowCount && (i === start || !isDistinct(i)); i++) {
        store<u16>(getBinAddress(feature) + 2 * intAt(order, i) * featureCount, bin);
      }
      valuesLeft--;
    } while (i < full && valuesLeft >= binsLeft);
    setFloat(binRanges, 2 * (feature * binCount + bin) + 1, getSortedValue(i - 1));
  }
}
