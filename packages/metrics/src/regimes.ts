import { checkNumber, checkOptions, standardDeviation } from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';
import { mae, r2, rmse } from './point-scores.ts';
import { readColumns } from './read-columns.ts';

/** The limits of the regimes in the paper's section 4.3, in standard deviations. */
const [STABLE_DEVIATIONS, EXTREME_DEVIATIONS] = [0.5, 1.2];

export type Regime = 'stable' | 'rally' | 'drop';

export interface RegimeScore {
  regime: Regime;
  count: number;
  mae: number;
  rmse: number;
  r2: number;
}

/**
 * Point scores by the size of the move that was being forecast (section 4.3): stable within half a standard deviation
 * of returns, and a rally or a drop beyond 1.2. Days between belong to none, and a regime with no day is left out.
 * The regime is known only afterwards, so every forecaster looks worse in the volatile ones.
 *
 * @param options.deviation the standard deviation of historical returns. Default: that of `returns`.
 */
export function scoreRegimes(
  actual: ArrayLike<number>,
  predicted: ArrayLike<number>,
  returns: ArrayLike<number>,
  options: { deviation?: number } = {},
): RegimeScore[] {
  checkOptions('scoreRegimes', options, ['deviation'], OPTION_ALIASES);
  const [outcomes, forecasts, moves] = readColumns('scoreRegimes', { actual, predicted, returns });
  const { deviation = standardDeviation(returns) } = options;
  checkNumber('scoreRegimes', 'deviation', deviation, 0);
  const regimes: [Regime, (move: number) => boolean][] = [
    ['stable', (move) => Math.abs(move) <= STABLE_DEVIATIONS * deviation],
    ['rally', (move) => move > EXTREME_DEVIATIONS * deviation],
    ['drop', (move) => move < -EXTREME_DEVIATIONS * deviation],
  ];
  return regimes.flatMap(([regime, isInRegime]) => {
    const [a, p] = [outcomes, forecasts].map((values) => values.filter((_, i) => isInRegime(moves[i])));
    return a.length > 0 ? [{ regime, count: a.length, mae: mae(a, p), rmse: rmse(a, p), r2: r2(a, p) }] : [];
  });
}
