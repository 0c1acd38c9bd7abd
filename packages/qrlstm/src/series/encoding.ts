import { InputError } from '@gold/internal';
import { type ColumnScaling, Moments, toColumnScaling } from '../network/column-scaling.ts';
import type { Panel } from './panel.ts';
import type { Reference } from './reference.ts';
import { MAX_UNITS } from './schedule.ts';

/** All that determines how a window becomes a row of input. */
export interface Encoding {
  window: number;
  horizon: number;
  reference: Reference;
  pastCovariateCount: number;
  /** Learned over all series, because a calendar or an event means the same in every window. */
  futureScaling: ColumnScaling;
}

/** The offset of each block in a row of input. The scaled residuals of the window come first. */
export interface RowLayout {
  /** The standardised reference forecast of each phase. Empty for a period of 1. */
  profile: number;
  /** The scale relative to the profile's deviation, and the fraction of the window that is missing. */
  statistics: number;
  /** The last `pastLength` steps of each past covariate. */
  past: number;
  /** For each step of the horizon: every future covariate at that step, then its mean over the last `referenceCycleCount` steps of that phase. */
  future: number;
  width: number;
  pastLength: number;
  /** It matches the reference, which holds the covariates' effects at those steps. */
  referenceCycleCount: number;
}

/** With their gradients and the optimizer's state, an ensemble of this many weights each takes about 1 GiB. */
const MAX_WEIGHT_COUNT = 1 << 24;
/** Older values of a covariate rarely matter, and each adds inputs to overfit. */
const MIN_PAST_LENGTH = 16;
/** Bounds the time to encode a row with many future covariates. */
const MAX_REFERENCE_CYCLE_COUNT = 16;

export function computeRowLayout({
  window,
  horizon,
  reference,
  pastCovariateCount,
  futureScaling,
}: Encoding): RowLayout {
  const pastLength = Math.min(window, Math.max(MIN_PAST_LENGTH, horizon + reference.period));
  const statistics = window + (reference.period > 1 ? reference.period : 0);
  const past = statistics + 2;
  const future = past + pastCovariateCount * pastLength;
  return {
    profile: window,
    statistics,
    past,
    future,
    width: future + 2 * horizon * futureScaling.means.length,
    pastLength,
    referenceCycleCount:
      reference.statistic === 'last' ? 1 : Math.min(MAX_REFERENCE_CYCLE_COUNT, window / reference.period),
  };
}

/** Refuses a network that is too large before any of it is allocated. */
export function checkNetworkSize(caller: string, encoding: Encoding, levelCount: number): void {
  const [inputCount, outputCount] = [computeRowLayout(encoding).width, encoding.horizon * levelCount];
  if ((inputCount + MAX_UNITS) * (outputCount + MAX_UNITS) <= MAX_WEIGHT_COUNT) return;
  throw new InputError(
    `${caller}: ${inputCount} inputs and ${outputCount} outputs need more than ${MAX_WEIGHT_COUNT} weights; reduce window, horizon, quantiles or the covariates`,
  );
}

/** The scaling of each future covariate, from the first `lengths[i]` steps of series `i`. */
export function learnFutureScaling({ futureCovariates }: Panel, lengths: number[]): ColumnScaling {
  const columns = futureCovariates[0].map(() => new Moments());
  for (const [seriesIndex, covariates] of futureCovariates.entries()) {
    for (const [column, values] of covariates.entries()) {
      for (let step = 0; step < lengths[seriesIndex]; step++) {
        if (!Number.isNaN(values[step])) columns[column].add(values[step]);
      }
    }
  }
  return toColumnScaling(columns);
}
