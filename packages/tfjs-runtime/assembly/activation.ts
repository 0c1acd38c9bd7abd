import { addProduct, load4, loadNext4, store4, storePairUpTo } from './vector';

// Curves `center + x · P(x²) / Q(x²)`: the range that x is held to, the centre, then P and Q from their constant terms up, where
// Q ends in an implied 1. They are tables because V8 keeps loaded values in registers, but builds a constant vector
// anew at every use.

/** A minimax fit, within 2e-6 of tanh everywhere. */
export const TANH = memory.data<f32>([
  -7, 7, 0, 6945.335, 855.8065, 15.926084, 0.027751796, 6945.3422, 3170.8668, 146.90423,
]);
/** The same fit, as `1/2 + tanh(x/2)/2`. */
export const SIGMOID = memory.data<f32>([
  -14, 14, 0.5, 111125.36, 3423.226, 15.926084, 0.006937949, 444501.9, 50733.869, 587.61692,
]);

function evaluateCurve(
  value: v128,
  minimum: v128,
  maximum: v128,
  center: v128,
  p0: v128,
  p1: v128,
  p2: v128,
  p3: v128,
  q0: v128,
  q1: v128,
  q2: v128,
): v128 {
  const x = f32x4.pmin(f32x4.pmax(value, minimum), maximum);
  const square = f32x4.mul(x, x);
  const numerator = addProduct(p0, square, addProduct(p1, square, addProduct(p2, square, p3)));
  const denominator = addProduct(q0, square, addProduct(q1, square, f32x4.add(q2, square)));
  return f32x4.add(center, f32x4.div(f32x4.mul(x, numerator), denominator));
}

/** Applies `TANH` or `SIGMOID` to `rowCount` runs of `width` floats. NaN stays NaN. */
export function activate(
  curve: usize,
  from: usize,
  fromStride: usize,
  to: usize,
  toStride: usize,
  rowCount: usize,
  width: usize,
): void {
  const minimum = v128.load32_splat(curve, 0);
  const maximum = v128.load32_splat(curve, 4);
  const center = v128.load32_splat(curve, 8);
  const p0 = v128.load32_splat(curve, 12);
  const p1 = v128.load32_splat(curve, 16);
  const p2 = v128.load32_splat(curve, 20);
  const p3 = v128.load32_splat(curve, 24);
  const q0 = v128.load32_splat(curve, 28);
  const q1 = v128.load32_splat(curve, 32);
  const q2 = v128.load32_splat(curve, 36);
  for (let row: usize = 0; row < rowCount; row++, from += fromStride, to += toStride) {
    for (let i: usize = 0; i < width; i += 8) {
      const low = inline.always(evaluateCurve(load4(from + i), minimum, maximum, center, p0, p1, p2, p3, q0, q1, q2));
      const high = inline.always(
        evaluateCurve(loadNext4(from + i), minimum, maximum, center, p0, p1, p2, p3, q0, q1, q2),
      );
      inline.always(storePairUpTo(to + i, low, high, width - i));
    }
  }
}

/** The derivative of tanh, from its result. */
export function differentiateTanh(y: v128): v128 {
  return f32x4.sub(f32x4.splat(1), f32x4.mul(y, y));
}

/** The derivative of the sigmoid, from its result. */
export function differentiateSigmoid(y: v128): v128 {
  return f32x4.sub(y, f32x4.mul(y, y));
}

export function reluGradient(y: usize, dy: usize, dx: usize, length: usize): void {
  for (let i: usize = 0; i < length; i += 4) {
    store4(dx + i, v128.and(load4(dy + i), f32x4.gt(load4(y + i), f32x4.splat(0))));
  }
}
