// How well a series predicts the target's later returns. No rerun can show a leak that is already in a file.
import { fitLeastSquares, predictLeastSquares } from '@gold/baselines';
import { correlation, dot } from '@gold/internal';
import { computeFactorChanges, standardiseLevels } from '../../features/factors.ts';
import type { TargetSeries } from '../../pipeline/base-table.ts';
import { clipFeature } from '../../pipeline/feature-table.ts';
import type { RowRange } from '../../study/row-range.ts';
import type { AlignedInput } from '../../study/table/as-of-table.ts';

const MIN_ROWS = 40;
const OWN_LAGS = 5;
const INPUT_LAGS = 3;
/** The furthest return with which a series is compared, in rows. */
const MAX_SHIFT = 60;
/** A series whose changes correlate this well with later returns is a copy of the target. */
const MIN_COPY_CORRELATION = 0.97;
/** The same for the signs of a noisy copy's changes, and the least z-score of that correlation. */
const MIN_SIGN_CORRELATION = 0.35;
const MIN_SIGN_SCORE = 6;
/** A share of variance must exceed its limit by this many standard errors. */
const STANDARD_ERRORS = 3.5;
const LEVEL_RATE = 1 / 30;

export type CandidateSeries = Pick<AlignedInput, 'values' | 'rows'>;

/** The rows of `range` at which the series has a new, different value, and the target has `margin` more rows. */
export function listUpdatedRows({ values, rows }: CandidateSeries, { start, end }: RowRange, margin: number): number[] {
  const first = Math.max(start, OWN_LAGS);
  const candidates = Array.from({ length: Math.min(end, values.length - margin) - first }, (_, i) => first + i);
  const updated = candidates.filter((t) => rows[t] !== rows[t - 1] && Math.abs(values[t] - values[t - 1]) > 0);
  return updated.length < MIN_ROWS ? [] : updated;
}

/**
 * The number of rows by which the series is the target, or its return, shifted back from the future.
 *
 * @param isMarket whether far returns are unpredictable, so that a copy shows even with noise or in another currency
 */
export function findShift(
  series: CandidateSeries,
  { returns }: TargetSeries,
  range: RowRange,
  isMarket: boolean,
): number | undefined {
  const { values } = series;
  // After a gap, a change spans several returns.
  const rows = listUpdatedRows(series, range, MAX_SHIFT).filter((t) => series.rows[t - 1] !== series.rows[t - 2]);
  if (rows.length < MIN_ROWS) return undefined;
  const forms = [
    (t: number) => values[t],
    (t: number) => values[t] - values[t - 1],
    (t: number) => Math.log(values[t] / values[t - 1]),
  ];
  const columns = forms.map((getValue) => rows.map(getValue)).filter((column) => column.every(Number.isFinite));
  const readShifted = (shift: number): number[] => rows.map((t) => returns[t + shift]);
  const isCopy = (shift: number): boolean => {
    const shifted = readShifted(shift);
    return columns.some((column) => Math.abs(correlation(column, shifted)) > MIN_COPY_CORRELATION);
  };
  // Signs are compared, since one crash in both series would dominate a correlation of sizes.
  const signs = rows.map((t) => Math.sign(values[t] - values[t - 1]));
  const minSignCorrelation = Math.max(MIN_SIGN_CORRELATION, MIN_SIGN_SCORE / Math.sqrt(rows.length));
  const isNoisyCopy = (shift: number): boolean =>
    isMarket && shift > 2 && Math.abs(correlation(signs, readShifted(shift).map(Math.sign))) > minSignCorrelation;
  // A smooth series correlates with its own near future, so a copy of the present says nothing.
  if (isCopy(0)) return undefined;
  return Array.from({ length: MAX_SHIFT }, (_, i) => i + 1).find((shift) => isCopy(shift) || isNoisyCopy(shift));
}

function computeResidualVariance(columns: number[][], y: number[]): number {
  const x = Float64Array.from(
    { length: y.length * columns.length },
    (_, i) => columns[i % columns.length][Math.floor(i / columns.length)],
  );
  const residuals = predictLeastSquares(fitLeastSquares(x, y), x).map((fitted, row) => y[row] - fitted);
  return dot(residuals, residuals) / (y.length - columns.length - 1);
}

/**
 * The share of the variance of the return `step` rows ahead that the series explains beyond the target's own past, and
 * the least share that the sample supports.
 */
export function measureForesight(
  series: CandidateSeries,
  { levels, returns, volatility }: TargetSeries,
  range: RowRange,
  step: number,
): { share: number; lowerBound: number } {
  const rows = listUpdatedRows(series, range, step);
  if (rows.length === 0) return { share: 0, lowerBound: 0 };
  const readReturns = (offset: number): number[] => rows.map((t) => clipFeature(returns[t + offset] / volatility[t]));
  const changes = computeFactorChanges(series);
  // A series that was smoothed with later prices in it foretells most by its distance from the price.
  const levelColumns = [
    series.values,
    series.values.map((value, t) => Math.log(value) - levels[t]),
    series.values.map((value, t) => value - levels[t]),
  ];
  const ownLags = Array.from({ length: OWN_LAGS }, (_, lag) => readReturns(-lag));
  const added = [
    ...Array.from({ length: INPUT_LAGS }, (_, lag) => rows.map((t) => changes[t - lag])),
    ...levelColumns.map((values) => standardiseLevels(values, LEVEL_RATE)).map((values) => rows.map((t) => values[t])),
  ];
  const y = readReturns(step);
  const share =
    Math.max(0, 1 - computeResidualVariance([...ownLags, ...added], y) / computeResidualVariance(ownLags, y)) || 0;
  // Fisher's transform of a correlation has a standard error of about one over the root of the sample size.
  const bound = Math.tanh(Math.atanh(Math.sqrt(share)) - STANDARD_ERRORS / Math.sqrt(rows.length));
  return { share, lowerBound: Math.max(0, bound) ** 2 };
}
