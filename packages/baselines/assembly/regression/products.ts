// Products of a table of `table.ts`. Each takes four columns at a time.
import { addLanes } from './table';

/** The rows of one block of the Gram matrix, so that a block of 40 columns stays in the level-2 cache. */
const BLOCK_BYTES: usize = 512 * 8;
/** Two columns of a block, times the weights. */
const WEIGHTED: usize = memory.data(2 * 512 * 8, 16);

function addToEntry(address: usize, sums: v128): void {
  store<f64>(address, load<f64>(address) + addLanes(sums));
}

/** Adds the products of the two columns in `WEIGHTED` with four at `columns` to two rows of a matrix. */
function accumulateTile(columns: usize, stride: usize, bytes: usize, upper: usize, lower: usize): void {
  let a0 = f64x2.splat(0);
  let a1 = a0;
  let a2 = a0;
  let a3 = a0;
  let b0 = a0;
  let b1 = a0;
  let b2 = a0;
  let b3 = a0;
  for (let pair = WEIGHTED, row = columns, end = columns + bytes; row < end; row += 16, pair += 32) {
    const a = v128.load(pair);
    const b = v128.load(pair, 16);
    const x0 = v128.load(row);
    const x1 = v128.load(row + stride);
    const x2 = v128.load(row + 2 * stride);
    const x3 = v128.load(row + 3 * stride);
    a0 = f64x2.add(a0, f64x2.mul(a, x0));
    b0 = f64x2.add(b0, f64x2.mul(b, x0));
    a1 = f64x2.add(a1, f64x2.mul(a, x1));
    b1 = f64x2.add(b1, f64x2.mul(b, x1));
    a2 = f64x2.add(a2, f64x2.mul(a, x2));
    b2 = f64x2.add(b2, f64x2.mul(b, x2));
    a3 = f64x2.add(a3, f64x2.mul(a, x3));
    b3 = f64x2.add(b3, f64x2.mul(b, x3));
  }
  addToEntry(upper, a0);
  addToEntry(upper + 8, a1);
  addToEntry(upper + 16, a2);
  addToEntry(upper + 24, a3);
  addToEntry(lower, b0);
  addToEntry(lower + 8, b1);
  addToEntry(lower + 16, b2);
  addToEntry(lower + 24, b3);
}

/** Writes the lower triangle of Xᵀ diag(weights) X to the square matrix `out`. */
export function computeGram(table: usize, rowCount: i32, columnCount: i32, weights: usize, out: usize): void {
  const stride = (<usize>rowCount) << 3;
  const width = <usize>columnCount;
  memory.fill(out, 0, (width * width) << 3);
  for (let start: usize = 0; start < stride; start += BLOCK_BYTES) {
    const bytes = min(BLOCK_BYTES, stride - start);
    for (let j: usize = 0; j < width; j += 2) {
      const column = table + j * stride + start;
      for (let offset: usize = 0; offset < bytes; offset += 16) {
        const weight = v128.load(weights + start + offset);
        v128.store(WEIGHTED + 2 * offset, f64x2.mul(weight, v128.load(column + offset)));
        v128.store(WEIGHTED + 2 * offset, f64x2.mul(weight, v128.load(column + stride + offset)), 16);
      }
      for (let k: usize = 0; k <= j; k += 4) {
        const entry = out + ((j * width + k) << 3);
        accumulateTile(table + k * stride + start, stride, bytes, entry, entry + (width << 3));
      }
    }
  }
}

/** out = Xᵀ vector */
export function multiplyTransposed(table: usize, rowCount: i32, columnCount: i32, vector: usize, out: usize): void {
  const stride = (<usize>rowCount) << 3;
  for (let j: usize = 0; j < <usize>columnCount; j += 4) {
    let s0 = f64x2.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let row = table + j * stride, value = vector, end = row + stride; row < end; row += 16, value += 16) {
      const values = v128.load(value);
      s0 = f64x2.add(s0, f64x2.mul(values, v128.load(row)));
      s1 = f64x2.add(s1, f64x2.mul(values, v128.load(row + stride)));
      s2 = f64x2.add(s2, f64x2.mul(values, v128.load(row + 2 * stride)));
      s3 = f64x2.add(s3, f64x2.mul(values, v128.load(row + 3 * stride)));
    }
    store<f64>(out + (j << 3), addLanes(s0));
    store<f64>(out + (j << 3), addLanes(s1), 8);
    store<f64>(out + (j << 3), addLanes(s2), 16);
    store<f64>(out + (j << 3), addLanes(s3), 24);
  }
}

/** vector -= X coefficients */
export function subtractProduct(
  table: usize,
  rowCount: i32,
  columnCount: i32,
  coefficients: usize,
  vector: usize,
): void {
  const stride = (<usize>rowCount) << 3;
  for (let j: usize = 0; j < <usize>columnCount; j += 4) {
    const c0 = v128.load64_splat(coefficients + (j << 3));
    const c1 = v128.load64_splat(coefficients + (j << 3), 8);
    const c2 = v128.load64_splat(coefficients + (j << 3), 16);
    const c3 = v128.load64_splat(coefficients + (j << 3), 24);
    for (let row = table + j * stride, value = vector, end = row + stride; row < end; row += 16, value += 16) {
      const first = f64x2.add(f64x2.mul(c0, v128.load(row)), f64x2.mul(c1, v128.load(row + stride)));
      const second = f64x2.add(f64x2.mul(c2, v128.load(row + 2 * stride)), f64x2.mul(c3, v128.load(row + 3 * stride)));
      v128.store(value, f64x2.sub(v128.load(value), f64x2.add(first, second)));
    }
  }
}
