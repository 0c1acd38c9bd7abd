import { floatAt, setFloat } from '../../../internal/assembly/arrays';

/** A pivot below this fraction of its diagonal entry is rounding error: the column repeats earlier ones. */
const MIN_RELATIVE_PIVOT: f64 = 1e-14;

function computeDot(a: usize, b: usize, length: i32): f64 {
  let sum: f64 = 0;
  for (let i = 0; i < length; i++) sum += floatAt(a, i) * floatAt(b, i);
  return sum;
}

/**
 * Solves (scale × matrix + diag(penalties)) x = vector in place, by Cholesky's method on the lower triangle. A column
 * that repeats earlier ones gets 0. `factor` is scratch memory of the matrix's size.
 */
export function solvePositiveDefinite(
  matrix: usize,
  scale: f64,
  penalties: usize,
  size: i32,
  factor: usize,
  vector: usize,
): void {
  const stride = (<usize>size) << 3;
  // The factor's diagonal holds reciprocals.
  for (let i = 0, row = factor, source = matrix; i < size; i++, row += stride, source += stride) {
    for (let j = 0, other = factor; j < i; j++, other += stride)
      setFloat(row, j, (scale * floatAt(source, j) - computeDot(row, other, j)) * floatAt(other, j));
    const diagonal = scale * floatAt(source, i) + floatAt(penalties, i);
    const pivot = diagonal - computeDot(row, row, i);
    setFloat(row, i, pivot > MIN_RELATIVE_PIVOT * diagonal ? 1 / sqrt(pivot) : 0);
    setFloat(vector, i, (floatAt(vector, i) - computeDot(row, vector, i)) * floatAt(row, i));
  }
  for (let i = size - 1; i >= 0; i--) {
    const row = factor + stride * <usize>i;
    const value = floatAt(vector, i) * floatAt(row, i);
    setFloat(vector, i, value);
    for (let j = 0; j < i; j++) setFloat(vector, j, floatAt(vector, j) - value * floatAt(row, j));
  }
}
