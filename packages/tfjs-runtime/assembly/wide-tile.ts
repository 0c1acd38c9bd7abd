import { addProduct } from './vector';

const ZEROS = memory.data(64, 32);
/** The lower bound of a result without and with ReLU. */
const LOWER_BOUNDS = memory.data<f32>([-Infinity, 0]);

/**
 * 4 rows × 4 vectors, from two adjacent panels. With `--experimental-wasm-revectorize`, V8 joins each pair of adjacent
 * vectors into one of 256 bits. It finds the pairs from adjacent stores, so this function has no branch but its loop.
 */
export function multiplyTile4x16(
  a: usize,
  panel: usize,
  addend: usize,
  addendStride: usize,
  to: usize,
  k: usize,
  toStride: usize,
  relu: bool,
): void {
  let start = select(addend << 2, ZEROS, addend);
  const startStride = select<usize>(addendStride << 2, 0, addend);
  let sumA0 = v128.load(start);
  let sumB0 = v128.load(start, 16);
  let sumC0 = v128.load(start, 32);
  let sumD0 = v128.load(start, 48);
  start += startStride;
  let sumA1 = v128.load(start);
  let sumB1 = v128.load(start, 16);
  let sumC1 = v128.load(start, 32);
  let sumD1 = v128.load(start, 48);
  start += startStride;
  let sumA2 = v128.load(start);
  let sumB2 = v128.load(start, 16);
  let sumC2 = v128.load(start, 32);
  let sumD2 = v128.load(start, 48);
  start += startStride;
  let sumA3 = v128.load(start);
  let sumB3 = v128.load(start, 16);
  let sumC3 = v128.load(start, 32);
  let sumD3 = v128.load(start, 48);
  const stride = k << 2;
  let x = a << 2;
  let left = panel << 2;
  let right = left + (k << 5);
  const end = x + stride;
  do {
    const columnsA = v128.load(left);
    const columnsB = v128.load(left, 16);
    const columnsC = v128.load(right);
    const columnsD = v128.load(right, 16);
    const x0 = v128.load32_splat(x);
    sumA0 = addProduct(sumA0, x0, columnsA);
    sumB0 = addProduct(sumB0, x0, columnsB);
    sumC0 = addProduct(sumC0, x0, columnsC);
    sumD0 = addProduct(sumD0, x0, columnsD);
    const x1 = v128.load32_splat(x + stride);
    sumA1 = addProduct(sumA1, x1, columnsA);
    sumB1 = addProduct(sumB1, x1, columnsB);
    sumC1 = addProduct(sumC1, x1, columnsC);
    sumD1 = addProduct(sumD1, x1, columnsD);
    const x2 = v128.load32_splat(x + 2 * stride);
    sumA2 = addProduct(sumA2, x2, columnsA);
    sumB2 = addProduct(sumB2, x2, columnsB);
    sumC2 = addProduct(sumC2, x2, columnsC);
    sumD2 = addProduct(sumD2, x2, columnsD);
    const x3 = v128.load32_splat(x + 3 * stride);
    sumA3 = addProduct(sumA3, x3, columnsA);
    sumB3 = addProduct(sumB3, x3, columnsB);
    sumC3 = addProduct(sumC3, x3, columnsC);
    sumD3 = addProduct(sumD3, x3, columnsD);
    x += 4;
    left += 32;
    right += 32;
  } while (x < end);
  const floor = v128.load32_splat(LOWER_BOUNDS + ((<usize>relu) << 2));
  let pointer = to << 2;
  v128.store(pointer, f32x4.pmax(sumA0, floor));
  v128.store(pointer, f32x4.pmax(sumB0, floor), 16);
  v128.store(pointer, f32x4.pmax(sumC0, floor), 32);
  v128.store(pointer, f32x4.pmax(sumD0, floor), 48);
  pointer += toStride << 2;
  v128.store(pointer, f32x4.pmax(sumA1, floor));
  v128.store(pointer, f32x4.pmax(sumB1, floor), 16);
  v128.store(pointer, f32x4.pmax(sumC1, floor), 32);
  v128.store(pointer, f32x4.pmax(sumD1, floor), 48);
  pointer += toStride << 2;
  v128.store(pointer, f32x4.pmax(sumA2, floor));
  v128.store(pointer, f32x4.pmax(sumB2, floor), 16);
  v128.store(pointer, f32x4.pmax(sumC2, floor), 32);
  v128.store(pointer, f32x4.pmax(sumD2, floor), 48);
  pointer += toStride << 2;
  v128.store(pointer, f32x4.pmax(sumA3, floor));
  v128.store(pointer, f32x4.pmax(sumB3, floor), 16);
  v128.store(pointer, f32x4.pmax(sumC3, floor), 32);
  v128.store(pointer, f32x4.pmax(sumD3, floor), 48);
}
