// The distributions that the libraries need. They are written out because importing those of @stdlib
// evaluates some 240 packages and takes 15 ms in each library.
import { computeIncompleteGamma, computeLogHalfStepRatio, evaluateBetaFraction } from './special-functions.ts';

export { gammaln } from './special-functions.ts';

/** Beyond this many degrees of freedom the continued fraction loses more digits than the normal approximation does. */
const MAX_STUDENT_DEGREES = 1e9;
const MAX_NEWTON_STEPS = 100;

/** The upper tail probability of a symmetric distribution at a non-negative x, and the density there. */
interface Tail {
  probability: number;
  density: number;
}

function computeNormalTail(x: number): Tail {
  const halfSquare = (x * x) / 2;
  return {
    probability: computeIncompleteGamma(0.5, halfSquare).upper / 2,
    density: Math.exp(-halfSquare) / Math.sqrt(2 * Math.PI),
  };
}

function computeStudentTail(x: number, degrees: number): Tail {
  if (degrees > MAX_STUDENT_DEGREES || x === Infinity) return computeNormalTail(x);
  const ratio = (x * x) / degrees;
  const logBase = ratio < Infinity ? Math.log1p(ratio) : 2 * Math.log(x) - Math.log(degrees);
  const logConstant = computeLogHalfStepRatio(degrees / 2) - Math.log(Math.PI * degrees) / 2;
  const logDensity = logConstant - ((degrees + 1) / 2) * logBase;
  const scale = Math.exp(logDensity + Math.log(x));
  const probability =
    ratio * (degrees + 2) > 3
      ? (scale / degrees) * evaluateBetaFraction(degrees / 2, 0.5, 1 / (1 + ratio))
      : 0.5 - scale * evaluateBetaFraction(0.5, degrees / 2, ratio / (1 + ratio));
  return { probability, density: Math.exp(logDensity) };
}

/** The quantile of a symmetric distribution, by Newton's method on the logs of x and of the tail probability. */
function invertTail(level: number, computeTail: (x: number) => Tail): number {
  if (!(level > 0 && level < 1)) return level === 0 ? -Infinity : level === 1 ? Infinity : Number.NaN;
  if (level === 0.5) return 0;
  const target = Math.min(level, 1 - level);
  // A lower bound near the centre, and close to the normal quantile in the tails.
  let x = target > 0.1 ? (0.5 - target) * Math.sqrt(2 * Math.PI) : Math.sqrt(-2 * Math.log(4 * target));
  for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
    const { probability, density } = computeTail(x);
    const logStep = (Math.log(probability / target) * probability) / (x * density);
    // Far in a tail the density underflows, and the last finite estimate stands.
    if (!Number.isFinite(logStep)) break;
    x *= Math.exp(logStep);
    // Convergence is quadratic, so the next step would be rounding error.
    if (Math.abs(logStep) < 1e-9) break;
  }
  return level < 0.5 ? -x : x;
}

export function normalCdf(x: number, mean: number, deviation: number): number {
  const { probability } = computeNormalTail(Math.abs(x - mean) / deviation);
  return x < mean ? probability : 1 - probability;
}

export function normalQuantile(level: number, mean: number, deviation: number): number {
  return mean + deviation * invertTail(level, computeNormalTail);
}

export function studentCdf(x: number, degrees: number): number {
  const { probability } = computeStudentTail(Math.abs(x), degrees);
  return x < 0 ? probability : 1 - probability;
}

export function studentQuantile(level: number, degrees: number): number {
  return degrees > 0 ? invertTail(level, (x) => computeStudentTail(x, degrees)) : Number.NaN;
}

export function chiSquaredCdf(x: number, degrees: number): number {
  return x <= 0 ? 0 : computeIncompleteGamma(degrees / 2, x / 2).lower;
}
