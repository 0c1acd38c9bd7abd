// Batch normalisation of the columns of a `rowCount × width` matrix.
import { addProduct, load4, storeUpTo } from './vector';

function loadInverseDeviation(variance: usize, epsilon: f32): v128 {
  return f32x4.div(f32x4.splat(1), f32x4.sqrt(f32x4.add(load4(variance), f32x4.splat(epsilon))));
}

/** Each column's mean, and its variance. */
export function computeMoments(x: usize, mean: usize, variance: usize, rowCount: usize, width: usize): void {
  const count = f32x4.splat(<f32>rowCount);
  const end = x + rowCount * width;
  for (let i: usize = 0; i < width; i += 4) {
    let sum = f32x4.splat(0);
    for (let row = x; row < end; row += width) sum = f32x4.add(sum, load4(row + i));
    const center = f32x4.div(sum, count);
    let squares = f32x4.splat(0);
    for (let row = x; row < end; row += width) {
      const deviation = f32x4.sub(load4(row + i), center);
      squares = addProduct(squares, deviation, deviation);
    }
    storeUpTo(mean + i, center, width - i);
    storeUpTo(variance + i, f32x4.div(squares, count), width - i);
  }
}

export function normalize(
  x: usize,
  mean: usize,
  variance: usize,
  gamma: usize,
  beta: usize,
  y: usize,
  rowCount: usize,
  width: usize,
  epsilon: f32,
): void {
  for (let i: usize = 0; i < width; i += 4) {
    const center = load4(mean + i);
    const factor = f32x4.mul(load4(gamma + i), loadInverseDeviation(variance + i, epsilon));
    const shift = load4(beta + i);
    for (let offset = i; offset < rowCount * width; offset += width) {
      inline.always(storeUpTo(y + offset, addProduct(shift, factor, f32x4.sub(load4(x + offset), center)), width - i));
    }
  }
}

/** With `batchStatistics`, the mean and variance are those of `x`, so the gradient also flows through them. */
export function normalizeGradient(
  x: usize,
  mean: usize,
  variance: usize,
  gamma: usize,
  dy: usize,
  dx: usize,
  dGamma: usize,
  dBeta: usize,
  rowCount: usize,
  width: usize,
  epsilon: f32,
  batchStatistics: bool,
): void {
  const meanFactor = f32x4.splat(batchStatistics ? <f32>-1 / <f32>rowCount : 0);
  for (let i: usize = 0; i < width; i += 4) {
    const center = load4(mean + i);
    const inverse = loadInverseDeviation(variance + i, epsilon);
    let sum = f32x4.splat(0);
    let products = f32x4.splat(0);
    for (let offset = i; offset < rowCount * width; offset += width) {
      sum = f32x4.add(sum, load4(dy + offset));
      products = addProduct(products, load4(dy + offset), f32x4.sub(load4(x + offset), center));
    }
    products = f32x4.mul(products, inverse);
    storeUpTo(dBeta + i, sum, width - i);
    storeUpTo(dGamma + i, products, width - i);
    const factor = f32x4.mul(load4(gamma + i), inverse);
    const intercept = f32x4.mul(meanFactor, sum);
    const slope = f32x4.mul(meanFactor, f32x4.mul(products, inverse));
    for (let offset = i; offset < rowCount * width; offset += width) {
      const adjusted = addProduct(
        f32x4.add(load4(dy + offset), intercept),
        slope,
        f32x4.sub(load4(x + offset), center),
      );
      inline.always(storeUpTo(dx + offset, f32x4.mul(factor, adjusted), width - i));
    }
  }
}
