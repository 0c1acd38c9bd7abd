import {
  checkChoice,
  checkFinite,
  checkLevels,
  checkNumber,
  checkOptions,
  compareRounded,
  InputError,
} from '@gold/internal';
import { studentCdf, studentQuantile } from '@gold/internal/distributions';
import { OPTION_ALIASES } from './option-aliases.ts';
import { readQuantiles } from './read-columns.ts';

/** Midpoints in a mean over a tail, which then errs by about a millionth. */
const TAIL_POINTS = 2000;
/** About what daily returns show, once they are divided by their volatility. */
export const DEFAULT_DEGREES: number = 5;

export interface QuantileDistribution {
  quantile(level: number): number;
  /** The probability of an outcome at or below `x`. */
  cdf(x: number): number;
  /** The mean of `transform(outcome)` over the lowest or highest `fraction` of outcomes, as in an expected shortfall. */
  tailMean(side: 'lower' | 'upper', fraction: number, transform?: (outcome: number) => number): number;
}

/** A backtest asks for the same few levels in every row, and each costs a root search. */
const standardQuantiles = new Map<number, Map<number, number>>();
const MAX_CACHED_COUNT = 1024;

function getStandardQuantile(level: number, degrees: number): number {
  const byLevel = standardQuantiles.getOrInsertComputed(degrees, () => new Map());
  if (byLevel.size * standardQuantiles.size > MAX_CACHED_COUNT) standardQuantiles.clear();
  return byLevel.getOrInsertComputed(level, () => studentQuantile(level, degrees));
}

/** The line through the points on either side of `x`, or through the outermost two. `xs` must not decrease. */
function interpolate(xs: number[], ys: number[], x: number): number {
  const k = Math.max(
    0,
    Math.min(
      xs.length - 2,
      xs.findLastIndex((other) => other <= x),
    ),
  );
  if (xs[k + 1] === xs[k]) return x < xs[k] ? -Infinity : Infinity;
  return ys[k] + ((x - xs[k]) * (ys[k + 1] - ys[k])) / (xs[k + 1] - xs[k]);
}

/**
 * A whole distribution through a forecast's quantiles. Between two of them it has the shape of Student's t, and beyond
 * the outer ones it goes on as the t that passes through the outermost two on that side. So it keeps the forecast's
 * skew, and has heavy tails.
 *
 * @param options.degrees the degrees of freedom. The default of 5 is about what daily returns show, once they are
 * divided by their volatility.
 * @example quantileDistribution([-1.6, 0, 1.5], [0.05, 0.5, 0.95]).quantile(0.01) // -2.67
 */
export function quantileDistribution(
  quantiles: ArrayLike<number>,
  levels: readonly number[],
  options: { degrees?: number } = {},
): QuantileDistribution {
  checkOptions('quantileDistribution', options, ['degrees'], OPTION_ALIASES);
  const caller = 'quantileDistribution';
  const { degrees = DEFAULT_DEGREES } = options;
  checkFinite(caller, 'quantiles', quantiles, 2);
  readQuantiles(caller, quantiles, levels, 1);
  checkNumber(caller, 'degrees', degrees, 2);
  const values = Array.from(quantiles);
  const crossed = values.findIndex((value, k) => compareRounded(value, values[k - 1]) < 0);
  if (crossed >= 0) throw new InputError(`${caller}: quantiles[${crossed}] is below the one before; sort them first`);
  for (let k = 1; k < values.length; k++) if (compareRounded(values[k], values[k - 1]) === 0) values[k] = values[k - 1];
  const standard = Array.from(levels, (level) => getStandardQuantile(level, degrees));
  return {
    quantile(level) {
      checkLevels('quantile', 'level', [level]);
      return interpolate(standard, values, getStandardQuantile(level, degrees));
    },
    cdf(x) {
      checkNumber('cdf', 'x', x);
      const t = interpolate(values, standard, x);
      return Number.isFinite(t) ? studentCdf(t, degrees) : Number(t > 0);
    },
    tailMean(side, fraction, transform = (outcome) => outcome) {
      checkChoice('tailMean', 'side', side, ['lower', 'upper']);
      checkLevels('tailMean', 'fraction', [fraction]);
      let sum = 0;
      for (let i = 0; i < TAIL_POINTS; i++) {
        // Levels of fraction × u³ crowd the points into the far tail, where the quantiles change fastest.
        const u = (i + 0.5) / TAIL_POINTS;
        const t = studentQuantile(fraction * u * u * u, degrees);
        sum += 3 * u * u * transform(interpolate(standard, values, side === 'lower' ? t : -t));
      }
      return sum / TAIL_POINTS;
    },
  };
}
