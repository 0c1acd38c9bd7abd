import { describePValue } from '@gold/internal';
import { BASELINE_NAMES, DEFAULT_MODEL_NAME } from '../../models/built-in-models.ts';
import { testLossDifference } from './losses.ts';
import type { Scored } from './scores.ts';

const SIGNIFICANCE = 0.05;

export interface Verdict {
  horizon: number;
  /** The first model that is not a baseline, and the baseline with the lowest loss. */
  model?: string;
  rival?: string;
  /** The one of the two with the lower pinball loss. */
  winner: string;
  /** Of the two-sided Diebold-Mariano test; null if there is no pair, or too few forecasts. */
  pValue: number | null;
  /** Whether the p-value is below 0.05. */
  clear: boolean;
  /** The same in plain words. */
  text: string;
}

function describeSignificance(pValue: number | null): string {
  if (pValue === null) return 'There are too few forecasts to tell whether that is significant.';
  const figure = describePValue(pValue);
  return pValue < SIGNIFICANCE
    ? `That is statistically significant (${figure}).`
    : `A gap this small is not statistically significant (${figure}).`;
}

function findBestBaseline(main: Scored | undefined, baselines: Scored[]): Scored | undefined {
  const sorted = baselines.toSorted((a, b) => a.score.pinball - b.score.pinball);
  // `linear` is the default model without its network, so it is that model's rival only if it wins, or is the only one.
  const isAblation = ({ score }: Scored): boolean =>
    main?.score.model === DEFAULT_MODEL_NAME && score.model === 'linear' && score.pinball >= main.score.pinball;
  return sorted.find((baseline) => !isAblation(baseline)) ?? sorted.at(0);
}

/** Sets the first model against the best baseline, and says which won. Picking the best of many models would flatter it. */
export function createVerdict(scored: Scored[]): Verdict {
  const isBaseline = ({ score }: Scored): boolean => BASELINE_NAMES.includes(score.model);
  const main = scored.find((candidate) => !isBaseline(candidate));
  const best = findBestBaseline(main, scored.filter(isBaseline));
  const { horizon } = scored[0].score;
  const [model, rival] = [main?.score.model, best?.score.model];
  if (!main || !best) {
    const text = best
      ? `Only baselines were run${scored.length > 1 ? `, and ${rival} had the lowest loss` : ''}.`
      : `No baseline was run, so this does not show that ${model} is any good.`;
    return { horizon, model, rival, winner: (main ?? best ?? scored[0]).score.model, pValue: null, clear: false, text };
  }

  const [winner, loser] = main.score.pinball < best.score.pinball ? [main.score, best.score] : [best.score, main.score];
  const margin = `${(loser.pinball > 0 ? 100 * (1 - winner.pinball / loser.pinball) : 0).toFixed(2)}%`;
  const outcome =
    winner === best.score
      ? `A baseline won: the loss of ${rival} was ${margin} below that of ${model}.`
      : `The loss of ${model} was ${margin} below that of the best baseline, ${rival}.`;
  const pValue = testLossDifference(main.losses, best.losses, horizon);
  const clear = pValue !== null && pValue < SIGNIFICANCE;
  return {
    horizon,
    model,
    rival,
    winner: winner.model,
    pValue,
    clear,
    text: `${outcome} ${describeSignificance(pValue)}`,
  };
}
