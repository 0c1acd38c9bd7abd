// The inner loops of `multiply`. Each is a function of its own because V8 unrolls a small nested loop, which makes
// these a tenth slower.
import { addProduct, load4, storeUpTo } from './vector';

function loadAddend(addend: usize, offset: usize): v128 {
  return addend ? load4(addend + offset) : f32x4.splat(0);
}

function storeResult(to: usize, low: v128, high: v128, count: isize, relu: bool): void {
  inline.always(storeUpTo(to, relu ? f32x4.pmax(low, f32x4.splat(0)) : low, count));
  inline.always(storeUpTo(to + 4, relu ? f32x4.pmax(high, f32x4.splat(0)) : high, count - 4));
}

/** Up to 4 `rowCount` and 8 `columnCount`. Missing rows repeat the last one, so that they need no treatment of their own. */
export function multiplyTile4x8(
  a: usize,
  panel: usize,
  addend: usize,
  addendStride: usize,
  to: usize,
  k: usize,
  toStride: usize,
  rowCount: usize,
  columnCount: isize,
  relu: bool,
): void {
  const row1 = min<usize>(1, rowCount - 1);
  const row2 = min<usize>(2, rowCount - 1);
  const row3 = rowCount - 1;
  let low0 = f32x4.splat(0);
  let high0 = low0;
  let low1 = low0;
  let high1 = low0;
  let low2 = low0;
  let high2 = low0;
  let low3 = low0;
  let high3 = low0;
  if (addend) {
    low0 = load4(addend);
    high0 = load4(addend + 4);
    low1 = load4(addend + row1 * addendStride);
    high1 = load4(addend + row1 * addendStride + 4);
    low2 = load4(addend + row2 * addendStride);
    high2 = load4(addend + row2 * addendStride + 4);
    low3 = load4(addend + row3 * addendStride);
    high3 = load4(addend + row3 * addendStride + 4);
  }
  const stride = k << 2;
  let x = a << 2;
  let b = panel << 2;
  const end = x + stride;
  do {
    const low = v128.load(b);
    const high = v128.load(b, 16);
    const x0 = v128.load32_splat(x);
    low0 = addProduct(low0, x0, low);
    high0 = addProduct(high0, x0, high);
    const x1 = v128.load32_splat(x + row1 * stride);
    low1 = addProduct(low1, x1, low);
    high1 = addProduct(high1, x1, high);
    const x2 = v128.load32_splat(x + row2 * stride);
    low2 = addProduct(low2, x2, low);
    high2 = addProduct(high2, x2, high);
    const x3 = v128.load32_splat(x + row3 * stride);
    low3 = addProduct(low3, x3, low);
    high3 = addProduct(high3, x3, high);
    x += 4;
    b += 32;
  } while (x < end);
  if (columnCount >= 8 && !relu) {
    inline.always(storeResult(to, low0, high0, 8, false));
    inline.always(storeResult(to + row1 * toStride, low1, high1, 8, false));
    inline.always(storeResult(to + row2 * toStride, low2, high2, 8, false));
    inline.always(storeResult(to + row3 * toStride, low3, high3, 8, false));
  } else {
    inline.always(storeResult(to, low0, high0, columnCount, relu));
    inline.always(storeResult(to + row1 * toStride, low1, high1, columnCount, relu));
    inline.always(storeResult(to + row2 * toStride, low2, high2, columnCount, relu));
    inline.always(storeResult(to + row3 * toStride, low3, high3, columnCount, relu));
  }
}

export function multiplyTile1x32(a: usize, panel: usize, addend: usize, to: usize, k: usize, relu: bool): void {
  let low0 = loadAddend(addend, 0);
  let high0 = loadAddend(addend, 4);
  let low1 = loadAddend(addend, 8);
  let high1 = loadAddend(addend, 12);
  let low2 = loadAddend(addend, 16);
  let high2 = loadAddend(addend, 20);
  let low3 = loadAddend(addend, 24);
  let high3 = loadAddend(addend, 28);
  const stride = k << 5;
  for (let x = a << 2, b = panel << 2, end = (a + k) << 2; x < end; x += 4, b += 32) {
    const value = v128.load32_splat(x);
    low0 = addProduct(low0, value, v128.load(b));
    high0 = addProduct(high0, value, v128.load(b, 16));
    low1 = addProduct(low1, value, v128.load(b + stride));
    high1 = addProduct(high1, value, v128.load(b + stride, 16));
    low2 = addProduct(low2, value, v128.load(b + 2 * stride));
    high2 = addProduct(high2, value, v128.load(b + 2 * stride, 16));
    low3 = addProduct(low3, value, v128.load(b + 3 * stride));
    high3 = addProduct(high3, value, v128.load(b + 3 * stride, 16));
  }
  inline.always(storeResult(to, low0, high0, 8, relu));
  inline.always(storeResult(to + 8, low1, high1, 8, relu));
  inline.always(storeResult(to + 16, low2, high2, 8, relu));
  inline.always(storeResult(to + 24, low3, high3, 8, relu));
}
