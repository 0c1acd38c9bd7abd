import { mean } from '@gold/internal';
import type { Candidate, SeriesMethod } from './candidates.ts';
import type { Reference } from './reference.ts';

/** What a fit chose, and why. */
export interface SeriesSummary {
  /** What makes the forecasts. */
  method: SeriesMethod;
  /** True if no network is used: `method` is `reference` or `seasonal-naive`. */
  isFallback: boolean;
  /** The simple forecast that a network corrects, or that a fallback gives. */
  reference: Reference;
  /** The pinball loss of each method on the held-out windows, over that of the seasonal naive forecast. */
  validationLosses: Partial<Record<SeriesMethod, number>>;
  /** One sentence on the choice, for people. */
  message: string;
}

function describeReference({ statistic, period }: Reference): string {
  if (statistic === 'last') return period > 1 ? `the seasonal naive forecast (season ${period})` : 'the naive forecast';
  return period > 1 ? `the window's seasonal mean (season ${period})` : "the window's mean";
}

/** `candidates` starts with the seasonal naive forecast. */
export function summarizeFit({ method, predictor, training }: Candidate, candidates: Candidate[]): SeriesSummary {
  const { reference } = predictor.encoding;
  const baselineLoss = mean(candidates[0].losses);
  const scored = baselineLoss > 0 ? candidates : [];
  const validationLosses = Object.fromEntries(scored.map((each) => [each.method, mean(each.losses) / baselineLoss]));
  const reason = candidates.some((each) => each.training)
    ? 'No network was significantly better on the held-out windows'
    : 'The series have too few windows to train a network';
  const drift = method === 'reference' ? ', with any significant drift' : '';
  const message = training
    ? `The ${method} network corrects ${describeReference(reference)}.`
    : `${reason}, so the model falls back on ${describeReference(reference)}${drift}.`;
  return { method, isFallback: !training, reference, validationLosses, message };
}
