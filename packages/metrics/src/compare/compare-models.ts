import { checkChoice, checkLevels, checkOptions, DEFAULT_LEVELS, InputError } from '@gold/internal';
import { type AlignedForecasts, alignForecasts } from './align-forecasts.ts';
import { compareHorizon, type HorizonComparison, type LossTransform } from './compare-horizon.ts';
import { indexForecasts, type QuantileForecast } from './forecast-rows.ts';
import { type ConfidenceSetOptions, readConfidenceSetOptions } from './model-confidence-set.ts';
import { MAX_MODEL_COUNT } from './read-losses.ts';

export interface CompareOptions extends ConfidenceSetOptions {
  /** The levels of `quantiles` in rows without their own. Default: 0.05, 0.25, 0.5, 0.75 and 0.95. */
  levels?: readonly number[];
  /** Default: `log`, or `difference` if a scored value is zero or negative. */
  transform?: LossTransform;
}

export interface Comparison {
  transform: LossTransform;
  confidence: number;
  horizons: HorizonComparison[];
  /** What was left out, and what may make the comparison unfair. */
  notes: string[];
}

const CALLER = 'compareModels';

function selectTransform(
  aligned: AlignedForecasts[],
  requested: LossTransform | undefined,
  notes: string[],
): LossTransform {
  if (requested === 'difference') return requested;
  for (const { dates, actuals, quantiles } of aligned) {
    const date = dates.find((_, t) => actuals[t] <= 0 || quantiles.some((rows) => rows[t].some((value) => value <= 0)));
    if (date === undefined) continue;
    const reason = `actual or a quantile on ${date} is not positive`;
    if (requested) throw new InputError(`transform must be "difference", because ${reason}`);
    notes.push(`Losses are in the unit of the series, because ${reason}.`);
    return 'difference';
  }
  return 'log';
}

/**
 * Scores quantile forecasts on the dates and levels that their models share, for each horizon, with the loss of a
 * backtest. Every pair gets a Diebold-Mariano test with Holm's correction, and the models a model confidence set.
 *
 * @example compareModels(result.forecasts, { levels: result.settings.quantiles }).horizons[0].confidenceSet
 */
export function compareModels(forecasts: readonly QuantileForecast[], options: CompareOptions = {}): Comparison {
  checkOptions(CALLER, options, ['levels', 'transform', 'confidence', 'resamples', 'seed'], { quantiles: 'levels' });
  const { levels = DEFAULT_LEVELS } = options;
  checkLevels(CALLER, 'levels', levels);
  if (options.transform !== undefined) checkChoice(CALLER, 'transform', options.transform, ['log', 'difference']);
  const setOptions = readConfidenceSetOptions(CALLER, options);
  const notes: string[] = [];
  const indexes = indexForecasts(forecasts, levels, notes);
  const modelCount = new Set(forecasts.map(({ model }) => model)).size;
  if (modelCount > MAX_MODEL_COUNT)
    throw new InputError(`there are ${modelCount} models, but the limit is ${MAX_MODEL_COUNT}`);

  const aligned: AlignedForecasts[] = [];
  const failures: string[] = [];
  const { compare } = new Intl.Collator('en', { numeric: true });
  for (const [horizon, index] of [...indexes].sort(([a], [b]) => compare(String(a), String(b)))) {
    const result = alignForecasts(horizon, index, notes);
    if (typeof result === 'string') failures.push(`horizon ${horizon} cannot be scored, because ${result}`);
    else aligned.push(result);
  }
  if (!aligned.some(({ models }) => models.length >= Math.min(modelCount, 2))) {
    const owners = aligned.slice(0, 10).map(({ horizon, models }) => `"${models[0]}" has ${horizon}`);
    throw new InputError(failures[0] ?? `no two models share a horizon: ${owners.join('; ')}`);
  }
  for (const failure of failures) notes.push(`The ${failure}.`);
  const transform = selectTransform(aligned, options.transform, notes);
  const horizons = aligned.map((forecastsAtHorizon) =>
    compareHorizon(forecastsAtHorizon, transform, setOptions, notes),
  );
  return { transform, confidence: setOptions.confidence, horizons, notes };
}
