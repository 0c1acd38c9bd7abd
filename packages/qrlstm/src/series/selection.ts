import { InputError, mean, standardDeviation } from '@gold/internal';
import { chooseRule, fitBaseline, type Rule } from './baselines.ts';
import { type Candidate, trainCandidate } from './candidates.ts';
import type { FitContext } from './fit-context.ts';
import { scoreWindows } from './scoring.ts';
import type { WindowRef } from './window-sampler.ts';

/** Below these numbers of training and held-out windows, no network is trained. */
const [MIN_TRAINING_WINDOWS, MIN_VALIDATION_WINDOWS] = [32, 8];
/** The standard errors by which a network must beat the fallback. Its early stopping has seen the same windows. */
const MIN_SIGNIFICANCE = 1.5;

export interface Selection {
  chosen: Candidate;
  /** All that were scored, starting with the seasonal naive forecast. */
  candidates: Candidate[];
}

async function scoreRule(context: FitContext, rule: Rule, windows: WindowRef[]): Promise<Candidate> {
  const predictor = fitBaseline(context, context.split.training, rule);
  const losses = await scoreWindows(predictor, context.panel, windows, context.seriesWeights);
  return { method: rule.hasDrift ? 'reference' : 'seasonal-naive', predictor, losses };
}

/** A paired test, of whose differences only `independentCount` are independent. */
function isSignificantlyBetter(challenger: Candidate, incumbent: Candidate, independentCount: number): boolean {
  const gains = incumbent.losses.map((loss, index) => loss - challenger.losses[index]);
  return (
    mean(gains) * Math.sqrt(Math.min(gains.length, independentCount)) > MIN_SIGNIFICANCE * standardDeviation(gains)
  );
}

/**
 * Trains the architectures, and takes the one with the lowest loss on the held-out `windows`, unless a forecast without
 * a network is as good. `stack` owns the networks.
 */
export async function selectCandidate(
  context: FitContext,
  windows: WindowRef[],
  stack: DisposableStack,
): Promise<Selection> {
  const { settings, split, encoding } = context;
  const seasonalNaive = await scoreRule(context, { reference: encoding.reference, hasDrift: false }, windows);
  const rule = await chooseRule(context);
  const fallback = rule.hasDrift ? await scoreRule(context, rule, windows) : seasonalNaive;
  const baselines = [...new Set([seasonalNaive, fallback])];
  if (split.training.count < MIN_TRAINING_WINDOWS || split.validation.count < MIN_VALIDATION_WINDOWS) {
    if (settings.fallback) return { chosen: fallback, candidates: baselines };
    throw new InputError(
      `fitSeries: a network needs ${MIN_TRAINING_WINDOWS} training and ${MIN_VALIDATION_WINDOWS} held-out windows, but the series give ${split.training.count} and ${split.validation.count}; add values or set fallback to true`,
    );
  }
  const architectures =
    settings.architecture === 'auto' ? (['local', 'linear', 'dense'] as const) : [settings.architecture];
  const networks: Candidate[] = [];
  for (const architecture of architectures)
    networks.push(await trainCandidate(context, architecture, fallback.predictor, windows, stack));
  const isBetter = (challenger: Candidate): boolean =>
    isSignificantlyBetter(challenger, fallback, split.independentCount);
  const [best] = networks
    .filter((each) => !settings.fallback || (isBetter(each) && mean(each.losses) < mean(seasonalNaive.losses)))
    .sort((left, right) => mean(left.losses) - mean(right.losses));
  return {
    chosen: best ?? (isBetter(seasonalNaive) ? seasonalNaive : fallback),
    candidates: [...baselines, ...networks],
  };
}
