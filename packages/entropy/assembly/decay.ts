/** The terms 1/11!, ..., 1/0! of the exponential's series, then the other constants of `computeDecay`. */
const CONSTANTS: usize = memory.data<f64>([
  1.0 / 39916800,
  1.0 / 3628800,
  1.0 / 362880,
  1.0 / 40320,
  1.0 / 5040,
  1.0 / 720,
  1.0 / 120,
  1.0 / 24,
  1.0 / 6,
  0.5,
  1,
  1,
  700,
  -Math.LOG2E,
  6755399441055744.0 + 1023,
  -Math.LN2,
]);

function loadConstant(index: usize): v128 {
  return v128.load64_splat(CONSTANTS + (index << 3));
}

/** Two terms of the series: the one at `index`, and `r` times the next higher. */
function sumTwoTerms(index: usize, r: v128): v128 {
  return f64x2.add(loadConstant(index), f64x2.mul(loadConstant(index - 1), r));
}

/** exp(-x) for x ≥ 0, to about 1e-14; 0 past 700, where it would soon turn subnormal and slow. */
export function computeDecay(x: v128): v128 {
  const bounded = f64x2.pmin(x, loadConstant(12));
  // Adding 1.5 × 2^52 rounds to an integer k, and leaves k plus the exponent bias in the low bits.
  const shifted = f64x2.add(f64x2.mul(bounded, loadConstant(13)), loadConstant(14));
  const r = f64x2.sub(f64x2.mul(f64x2.sub(shifted, loadConstant(14)), loadConstant(15)), bounded);
  const r2 = f64x2.mul(r, r);
  const r4 = f64x2.mul(r2, r2);
  const low = f64x2.add(sumTwoTerms(11, r), f64x2.mul(sumTwoTerms(9, r), r2));
  const middle = f64x2.add(sumTwoTerms(7, r), f64x2.mul(sumTwoTerms(5, r), r2));
  const high = f64x2.add(sumTwoTerms(3, r), f64x2.mul(sumTwoTerms(1, r), r2));
  const series = f64x2.add(low, f64x2.mul(r4, f64x2.add(middle, f64x2.mul(r4, high))));
  return v128.and(f64x2.mul(series, i64x2.shl(shifted, 52)), f64x2.lt(x, loadConstant(12)));
}
