import { mean } from '@gold/internal';
import type { Series } from './panel.ts';

/** A year of daily values, with some room. */
const MAX_PERIOD = 400;
/** These two bound the cost: only the latest values of a sample of the series are read. */
const MAX_SERIES_COUNT = 32;
const MAX_LENGTH = 2048;
/** A period needs this many cycles, of which the moving average uses up one. */
const MIN_CYCLE_COUNT = 3;
/** The shortest period that explains this fraction of what the best one explains is preferred to its multiples. */
const MIN_RELATIVE_STRENGTH = 0.6;
const NEIGHBORHOOD_FACTOR = 1.25;

interface Sample {
  values: Float64Array;
  /** Prefix sums of the observed values, and of their number. */
  sums: Float64Array;
  counts: Float64Array;
  variance: number;
}

function createSample(series: Series): Sample {
  const length = Math.min(series.length, MAX_LENGTH);
  const raw = Float64Array.from({ length }, (_, step) => series[series.length - length + step]);
  const origin = raw.find((value) => !Number.isNaN(value)) ?? 0;
  const values = raw.map((value) => value - origin);
  const [sums, counts] = [new Float64Array(length + 1), new Float64Array(length + 1)];
  for (const [step, value] of values.entries()) {
    sums[step + 1] = sums[step] + (value || 0);
    counts[step + 1] = counts[step] + Number(!Number.isNaN(value));
  }
  const center = sums[length] / counts[length];
  const variance = values.reduce((sum, value) => sum + ((value - center) * (value - center) || 0), 0) / counts[length];
  return { values, sums, counts, variance };
}

/** A one-way analysis of variance by phase, after a centred moving average of one period has removed the trend. */
function analyzePeriod(
  { values, sums, counts, variance }: Sample,
  period: number,
): Record<'explained' | 'unexplained' | 'ratio', number> {
  const [phaseSums, phaseCounts] = [new Float64Array(period), new Float64Array(period)];
  let [total, totalSquares, count] = [0, 0, 0];
  for (let start = 0, phase = 0; start + period <= values.length; start++, phase = phase + 1 < period ? phase + 1 : 0) {
    const trend = (sums[start + period] - sums[start]) / (counts[start + period] - counts[start]);
    const residual = values[start + (period >> 1)] - trend;
    if (Number.isNaN(residual)) continue;
    phaseSums[phase] += residual;
    phaseCounts[phase]++;
    total += residual;
    totalSquares += residual * residual;
    count++;
  }
  const uncentered = phaseSums.reduce(
    (sum, phaseSum, phase) => sum + ((phaseSum * phaseSum) / phaseCounts[phase] || 0),
    0,
  );
  const between = (uncentered - (total * total) / count) / (period - 1);
  // The floor keeps the rounding errors of an exact trend from counting as a season.
  const within = Math.max((totalSquares - uncentered) / Math.max(1, count - period), 1e-12 * variance);
  return {
    explained: ((between - within) * (period - 1)) / count / variance || 0,
    unexplained: within / variance || 0,
    ratio: between / within || 0,
  };
}

/** The least F ratio of a real period. Autocorrelated noise has few degrees of freedom, and hundreds of periods are tested. */
function getMinimumRatio(period: number, length: number): number {
  return 4 + 10 / (period - 1) + Math.min(period / 8, 6) + 4 / (length / period - 2);
}

/** Mean fractions of the variance. `explained` counts only the samples where it is significant, and is 0 if these are few. */
function scorePeriod(samples: Sample[], period: number): Record<'explained' | 'unexplained', number> {
  const analyses = samples
    .filter(({ values }) => period > 1 && values.length >= MIN_CYCLE_COUNT * period)
    .map((sample) => ({ ...analyzePeriod(sample, period), minimum: getMinimumRatio(period, sample.values.length) }));
  const significant = analyses.filter(({ ratio, minimum }) => ratio > minimum);
  if (4 * significant.length < samples.length) return { explained: 0, unexplained: Infinity };
  return {
    explained: significant.reduce((sum, { explained }) => sum + explained, 0) / samples.length,
    unexplained: mean(analyses.map(({ unexplained }) => unexplained)),
  };
}

/** The dominant period of the series in steps, from 2 to 400, or 1 if they have none. */
export function detectSeason(series: readonly Series[]): number {
  const count = Math.min(series.length, MAX_SERIES_COUNT);
  const samples = Array.from({ length: count }, (_, index) =>
    createSample(series[Math.floor((index * series.length) / count)]),
  );
  const scores = Array.from({ length: MAX_PERIOD + 1 }, (_, period) => scorePeriod(samples, period));
  const maximum = Math.max(...scores.map(({ explained }) => explained));
  if (!(maximum > 0)) return 1;
  const shortest = scores.findIndex(({ explained }) => explained >= MIN_RELATIVE_STRENGTH * maximum);
  // Periods near a long one explain almost as much, but leave larger residuals.
  const residuals = scores
    .slice(shortest, Math.floor(NEIGHBORHOOD_FACTOR * shortest) + 1)
    .map(({ unexplained }) => unexplained);
  return shortest + residuals.indexOf(Math.min(...residuals));
}
