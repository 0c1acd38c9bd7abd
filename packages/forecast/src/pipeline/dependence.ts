// The score tests behind the stages' checks. They cost a few milliseconds, where a fit costs seconds.
import { dot, mean, standardDeviation } from '@gold/internal';
import { clipFeature } from './feature-table.ts';

/** Products are formed among at most this many lagged columns, since their number grows with the square. */
const MAX_INTERACTING = 48;
const MAX_INTERACTION_LAGS = 4;
const NOTABLE_SCORE = 4;

/** Functions of one standardised value that together approximate a threshold, a U shape or an oscillation. */
const BASIS: ((value: number) => number)[] = [
  (value) => value,
  Math.abs,
  (value) => Math.sin(2 * value),
  (value) => Math.cos(2.5 * value),
  (value) => Math.sin(4 * value),
];

/** The largest absolute z-score of each kind of term in which a column takes part. */
export interface Dependence {
  /** Of the latest value itself, which a linear regression can use. */
  linear: number;
  /** Of earlier values, non-linear functions, and products with other columns. */
  nonLinear: number;
  /** Of any lag with the outcome's absolute size. */
  scale: number;
  /** The furthest lag of any of those terms whose z-score is notable; -1 if there is none. */
  maxLag: number;
}

/** The values less their mean, in units of their standard deviation; zeros if they are constant. */
export function standardiseColumn(values: Float64Array): Float64Array {
  const [centre, scale] = [mean(values), standardDeviation(values) || Infinity];
  const result = new Float64Array(values.length);
  for (let row = 0; row < result.length; row++) result[row] = (values[row] - centre) / scale;
  return result;
}

/** `values` less their least-squares fit on `regressor`. Both have a mean of zero. */
export function removeProjection(values: Float64Array, regressor: Float64Array): Float64Array {
  const slope = dot(values, regressor) / (dot(regressor, regressor) || Infinity);
  const result = new Float64Array(values.length);
  for (let row = 0; row < result.length; row++) result[row] = values[row] - slope * regressor[row];
  return result;
}

/**
 * The absolute z-score of the covariance between `x`, delayed by `lag` rows, and `y`. Both must have a mean of zero. The
 * sum is divided by its own root mean square, so that volatility clusters and heavy tails do not inflate it.
 */
export function scoreCovariance(x: Float64Array, y: Float64Array, lag = 0): number {
  let sum = 0;
  let sumOfSquares = 0;
  for (let row = lag; row < y.length; row++) {
    const product = x[row - lag] * y[row];
    sum += product;
    sumOfSquares += product * product;
  }
  return sumOfSquares > 0 ? Math.abs(sum) / Math.sqrt(sumOfSquares) : 0;
}

function computeMovingSum(values: Float64Array, length: number): Float64Array {
  let sum = 0;
  return values.map((value, row) => {
    sum += value - (row >= length ? values[row - length] : 0);
    return sum;
  });
}

/**
 * Tests how the outcomes depend on each column and its last `window` rows. Without any dependence, each score is the
 * largest of some tens to hundreds of standard normal deviates.
 */
export function measureDependence(
  columns: Float64Array[],
  outcomes: Float64Array,
  { horizon, window }: { horizon: number; window: number },
): Dependence[] {
  const y = standardiseColumn(outcomes.map(clipFeature));
  const size = standardiseColumn(y.map(Math.abs));
  const terms = columns
    .map(standardiseColumn)
    .map((values) => BASIS.map((evaluate) => standardiseColumn(values.map(evaluate))));
  const results = terms.map((): Dependence => ({ linear: 0, nonLinear: 0, scale: 0, maxLag: -1 }));
  function record(column: number, kind: 'linear' | 'nonLinear' | 'scale', lag: number, rawScore: number): void {
    // Overlapping outcomes hold `horizon` times less evidence than their number suggests.
    const [result, score] = [results[column], rawScore / Math.sqrt(horizon)];
    result[kind] = Math.max(result[kind], score);
    if (score > NOTABLE_SCORE) result.maxLag = Math.max(result.maxLag, lag);
  }
  terms.forEach((columnTerms, column) => {
    for (let lag = 0; lag < window; lag++) {
      for (const [index, term] of columnTerms.entries()) {
        record(column, index === 0 && lag === 0 ? 'linear' : 'nonLinear', lag, scoreCovariance(term, y, lag));
        if (index < 2) record(column, 'scale', lag, scoreCovariance(term, size, lag));
      }
    }
    // A weak effect of each of many lags shows only in their sum, which then outscores every single lag.
    for (const length of [Math.min(3, window), window]) {
      const sum = computeMovingSum(columnTerms[0], length);
      const score = Math.max(scoreCovariance(sum, y), scoreCovariance(standardiseColumn(sum.map(Math.abs)), y));
      if (score > results[column].nonLinear * Math.sqrt(horizon)) record(column, 'nonLinear', length - 1, score);
    }
  });

  const lagCount = Math.min(MAX_INTERACTION_LAGS, window);
  const variables = Array.from({ length: lagCount }, (_, lag) => terms.map((_term, column) => ({ column, lag })))
    .flat()
    .slice(0, MAX_INTERACTING);
  const weighted = new Float64Array(y.length);
  variables.forEach((first, i) => {
    terms[first.column].slice(0, 2).forEach((term, termIndex) => {
      weighted.fill(0, 0, first.lag);
      for (let row = first.lag; row < y.length; row++) weighted[row] = term[row - first.lag] * y[row];
      // A product of two values is symmetric, and one of a magnitude and a value is not.
      for (const second of termIndex === 0 ? variables.slice(0, i) : variables) {
        const score = scoreCovariance(terms[second.column][0], weighted, second.lag);
        for (const { column, lag } of [first, second]) record(column, 'nonLinear', lag, score);
      }
    });
  });
  return results;
}
