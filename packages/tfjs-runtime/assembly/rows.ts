import { copy8, load4, store4, storeUpTo } from './vector';

/** Copies `rowCount` runs of `width` floats, which must not overlap their copies. */
export function copyRows(
  from: usize,
  fromStride: usize,
  to: usize,
  toStride: usize,
  rowCount: usize,
  width: usize,
): void {
  for (let row: usize = 0; row < rowCount; row++, from += fromStride, to += toStride) {
    if (width < 8) {
      for (let i: usize = 0; i < width; i += 4) inline.always(storeUpTo(to + i, load4(from + i), width - i));
    } else {
      // The last eight overlap those before, which is faster than a partial store.
      for (let i: usize = 0; i + 8 < width; i += 8) inline.always(copy8(from + i, to + i));
      inline.always(copy8(from + width - 8, to + width - 8));
    }
  }
}

/** Adds the runs at `from` to those at `to`. With a `toStride` of 0 it sums the columns. */
export function addRows(
  from: usize,
  fromStride: usize,
  to: usize,
  toStride: usize,
  rowCount: usize,
  width: usize,
): void {
  for (let row: usize = 0; row < rowCount; row++, from += fromStride, to += toStride) {
    for (let i: usize = 0; i < width; i += 4) {
      inline.always(storeUpTo(to + i, f32x4.add(load4(to + i), load4(from + i)), width - i));
    }
  }
}

export function clearRows(to: usize, toStride: usize, rowCount: usize, width: usize): void {
  for (let row: usize = 0; row < rowCount; row++, to += toStride) {
    for (let i: usize = 0; i < width; i += 4) inline.always(storeUpTo(to + i, f32x4.splat(0), width - i));
  }
}

/** Writes the column sums of a `rowCount × width` matrix. */
export function sumRows(x: usize, sums: usize, rowCount: usize, width: usize): void {
  clearRows(sums, 0, 1, width);
  addRows(x, width, sums, 0, rowCount, width);
}

/** `sum = a + b`. `sum` may be `a`. */
export function add(a: usize, b: usize, sum: usize, length: usize): void {
  for (let i: usize = 0; i < length; i += 4) store4(sum + i, f32x4.add(load4(a + i), load4(b + i)));
}
