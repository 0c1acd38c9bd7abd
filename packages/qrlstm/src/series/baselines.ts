import { mean } from '@gold/internal';
import { learnBaseQuantiles } from './base-quantiles.ts';
import { type FitContext, sampleWindows } from './fit-context.ts';
import { listModelLevels } from './options.ts';
import type { Predictor } from './predictor.ts';
import type { Reference } from './reference.ts';
import { scoreWindows } from './scoring.ts';
import { WindowEncoder } from './window-encoder.ts';
import type { WindowSampler } from './window-sampler.ts';

/** A forecast without a network. */
export interface Rule {
  reference: Reference;
  hasDrift: boolean;
}

/** A predictor without a network: the reference forecast and the quantiles of its errors on the sampler's windows. */
export function fitBaseline(context: FitContext, sampler: WindowSampler, { reference, hasDrift }: Rule): Predictor {
  const { panel, config, isNonNegative } = context;
  const encoding = { ...context.encoding, reference };
  const levels = listModelLevels(config);
  const base = learnBaseQuantiles(new WindowEncoder(encoding, panel), sampleWindows(context, sampler), {
    levels,
    populationSize: sampler.count,
    hasDrift,
  });
  return { encoding, levels, base, networks: [], calibration: levels.map(() => 1), isNonNegative };
}

/**
 * The rule without a network that has the lowest loss: the seasonal naive forecast, or the last value or the mean, each
 * with and without the season, with their drift. They have few parameters, so all windows serve to compare them.
 */
export async function chooseRule(context: FitContext): Promise<Rule> {
  const { panel, config, split, seriesWeights, encoding } = context;
  const windows = sampleWindows(context, split.all);
  const rules: Rule[] = [{ reference: encoding.reference, hasDrift: false }];
  for (const period of new Set([config.season, 1])) {
    for (const statistic of ['last', 'mean'] as const) rules.push({ reference: { statistic, period }, hasDrift: true });
  }
  const losses: number[] = [];
  for (const rule of rules)
    losses.push(mean(await scoreWindows(fitBaseline(context, split.all, rule), panel, windows, seriesWeights)));
  return rules[Math.max(0, losses.indexOf(Math.min(...losses)))];
}
