// The gamma function and its incomplete relatives.

/** From here on, Stirling's series below is exact to rounding error. */
const MIN_STIRLING_ARGUMENT = 15;
/** A continued fraction or series needs about the square root of its parameter in terms. */
const MAX_TERMS = 100_000;

/** ln Γ(x) less (x - 1/2) ln x - x + ln(2π) / 2, for a large x. */
function computeStirlingRemainder(x: number): number {
  const z = 1 / (x * x);
  return (1 / 12 - z * (1 / 360 - z * (1 / 1260 - z * (1 / 1680 - z * (1 / 1188 - (z * 691) / 360_360))))) / x;
}

/** ln Γ(x), for a positive x. */
export function gammaln(x: number): number {
  let product = 1;
  let shifted = x;
  for (; shifted < MIN_STIRLING_ARGUMENT; shifted++) product *= shifted;
  const leading = (shifted - 0.5) * Math.log(shifted) - shifted + Math.log(2 * Math.PI) / 2;
  return leading + computeStirlingRemainder(shifted) - Math.log(product);
}

/** ln Γ(x + 1/2) - ln Γ(x), without the cancellation of that difference at a large x. */
export function computeLogHalfStepRatio(x: number): number {
  if (x < MIN_STIRLING_ARGUMENT) return computeLogHalfStepRatio(x + 1) - Math.log1p(0.5 / x);
  const remainder = computeStirlingRemainder(x + 0.5) - computeStirlingRemainder(x);
  return Math.log(x) / 2 + (x * Math.log1p(0.5 / x) - 0.5) + remainder;
}

/** 1 / (1 + a(1) / (1 + a(2) / (1 + ...))), by Lentz's method. */
function evaluateFraction(getNumerator: (index: number) => number): number {
  let value = 1;
  let upper = Infinity;
  let lower = 1;
  for (let index = 1; index < MAX_TERMS; index++) {
    const numerator = getNumerator(index);
    lower = 1 / (1 + numerator * lower || Number.MIN_VALUE);
    upper = 1 + numerator / upper || Number.MIN_VALUE;
    const factor = upper * lower;
    value *= factor;
    // An even term can be negligible while the odd ones still matter.
    if (index % 2 === 1 && !(Math.abs(factor - 1) > Number.EPSILON)) break;
  }
  return value;
}

/** The regularised incomplete gamma functions P(a, x) and Q(a, x). The smaller has full relative precision. */
export function computeIncompleteGamma(a: number, x: number): { lower: number; upper: number } {
  if (x === Infinity) return { lower: 1, upper: 0 };
  const scale = Math.exp(a * Math.log(x) - x - gammaln(a));
  if (x > a + 1) {
    // Legendre's continued fraction.
    const upper = (scale / x) * evaluateFraction((index) => (index % 2 === 1 ? (index + 1) / 2 - a : index / 2) / x);
    return { lower: 1 - upper, upper };
  }
  // The power series.
  let sum = 0;
  for (let k = 1, term = 1 / a; term > Number.EPSILON * sum * 0.01; term *= x / (a + k++)) sum += term;
  return { lower: scale * sum, upper: 1 - scale * sum };
}

/**
 * The regularised incomplete beta function I_x(a, b) over x^a (1 - x)^b / (a B(a, b)), as a continued fraction. It converges
 * quickly for x < (a + 1) / (a + b + 2).
 */
export function evaluateBetaFraction(a: number, b: number, x: number): number {
  return evaluateFraction((index) => {
    const m = index >> 1;
    const numerator = index % 2 === 1 ? -(a + m) * (a + b + m) : m * (b - m);
    return (numerator * x) / ((a + index - 1) * (a + index));
  });
}
