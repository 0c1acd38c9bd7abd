// How much variance a step holds, given the trading time that it spans. A weekend is one weekday, and a closure more.
import { runningMean } from '@gold/internal';
import type { AsOfTable } from '../../study/table/as-of-table.ts';

/**
 * What one more unit of time is expected to add, as a share of an ordinary step's variance, and the number of steps that
 * this counts for. Gold trades elsewhere while one market is shut for a day, but far less in the night between its bars.
 */
const PRIORS = { daily: { weight: 0.7, count: 4 }, intraday: { weight: 0.15, count: 1 } };
const MAX_WEIGHT = 2;
/** One step's squared return counts as at most this multiple of its expected value. */
const MAX_VARIANCE_RATIO = 12;
const VARIANCE_RATE = 0.06;
/** Longer gaps than this many weekdays are rows missing from a file, over which a price moves as usual. */
const MAX_CLOSURE_WEEKDAYS = 12;
/** The share of a closed day's variance that is left once the lead has traded through it: the drift of the premium. */
const ELAPSED_SHARE = 0.05;

/** Weekly rows span no closures, so each of their weekdays counts in full. */
const FULL_WEIGHTS = [1, 1, 1, 1];

export interface StepVariances {
  /** For each row, the variance of the step that ended there, in ordinary steps. */
  past: Float64Array;
  /** For each row, the weight of extra time in each class of span, as known there. */
  weights: (readonly number[])[];
  /** The rows that follow a gap so long that the volatility before it is out of date. */
  restarts: number[];
}

/** Spans are grouped by the doubling of their extra time, since a weekend and a lunch break differ in their rate. */
function classifySpan(span: number): number {
  return Math.max(0, Math.floor(Math.log2(span - 1)));
}

function computeVariance(span: number, weights: readonly number[], intraday: boolean): number {
  if (span <= 1) return 1;
  if (!intraday && span > MAX_CLOSURE_WEEKDAYS) return span;
  return 1 + (span - 1) * (weights[classifySpan(span)] ?? PRIORS[intraday ? 'intraday' : 'daily'].weight);
}

/** Learns each class's weight from the steps that had ended by each row. */
export function learnStepVariances({ stamps, intraday, sessions }: AsOfTable, returns: Float64Array): StepVariances {
  const prior = PRIORS[intraday ? 'intraday' : 'daily'];
  const totals: { sum: number; count: number }[] = [];
  const updateVariance = runningMean(VARIANCE_RATE);
  const result: StepVariances = { past: new Float64Array(stamps.length).fill(1), weights: [[]], restarts: [] };
  let [weights, variance, ordinaryShare]: [number[], number, number] = [[], 0, 0];
  let previousSpan = Infinity;
  for (let t = 1; t < stamps.length; t++) {
    const span = sessions.measureSpan(t - 1, stamps[t - 1], stamps[t]);
    const squared = returns[t] ** 2;
    result.past[t] = computeVariance(span, result.weights[t - 1], intraday);
    if (!intraday && span > MAX_CLOSURE_WEEKDAYS * previousSpan) result.restarts.push(t);
    previousSpan = span;
    // Only against ordinary steps can a longer one be measured, so a weekly series teaches nothing.
    if (span > 1 && ordinaryShare > 0.5 && variance > 0) {
      const index = classifySpan(span);
      totals[index] ??= { sum: prior.weight * prior.count, count: prior.count };
      totals[index].sum += (Math.min(squared / variance, MAX_VARIANCE_RATIO * result.past[t]) - 1) / (span - 1);
      weights = weights.slice();
      weights[index] = Math.max(0, Math.min(MAX_WEIGHT, totals[index].sum / ++totals[index].count));
    }
    ordinaryShare += VARIANCE_RATE * (Number(span <= 1) - ordinaryShare);
    variance = updateVariance(squared / result.past[t]);
    result.weights[t] = ordinaryShare > 0.5 || intraday ? weights : FULL_WEIGHTS;
  }
  return result;
}

/**
 * The variance of each step from a row to the sessions at `stamps`, in ordinary steps.
 *
 * @param elapsed the weekdays of the first step through which the lead has already been followed
 */
export function listComingVariances(
  source: AsOfTable,
  { weights }: StepVariances,
  row: number,
  stamps: number[],
  elapsed = 0,
): number[] {
  return stamps.map((stamp, step) => {
    const span = source.sessions.measureSpan(row, step > 0 ? stamps[step - 1] : source.stamps[row], stamp);
    const variance = computeVariance(span, weights[row], source.intraday);
    if (step > 0 || elapsed === 0 || span <= 1) return variance;
    return variance - (1 - ELAPSED_SHARE) * (variance - 1) * Math.min(1, elapsed / (span - 1));
  });
}
