import { checkFinite, checkFiniteOrMissing, checkOptions, checkSameLength, runningMean } from '@gold/internal';

/** The decay rates of the premium estimates: from a few days to a few years. */
const PREMIUM_DECAY_RATES = [1 / 600, 1 / 150, 1 / 40, 1 / 12, 1 / 4, 1 / 2];
/** How much of it comes from the lead's price before the target's, and not the one after. */
const EARLIER_PRICE_WEIGHTS = [0.5, 0.2, 0.8];
/** The errors are averaged over about a year of rows. */
const ERROR_RATE = 1 / 250;
/** Trackers start with errors that are equal up to rounding, and the first of equals must win in any unit. */
const MIN_IMPROVEMENT = 1e-9;

/**
 * How far a later-closing market has moved since each of the target's prices, as a log return.
 *
 * The gap between the two is that move less a premium (units, taxes, local demand), which is tracked by running
 * means. London's premium is constant and Shanghai's drifts, so several are kept, and each day takes the one that
 * has recently predicted the target best. Entry `t` uses entries up to `t` only.
 *
 * @param target log prices
 * @param lead log prices in the target's currency, each set after the target's of that row; NaN where there is none
 * @param options `settled` is `lead` as it is known one row later, with NaN for a price that proved wrong. The premium is tracked on it
 * @returns NaN where there is no lead, and until a premium has been seen
 */
export function leadMove(
  target: ArrayLike<number>,
  lead: ArrayLike<number>,
  options: { settled?: ArrayLike<number> } = {},
): Float64Array {
  checkOptions('leadMove', options, ['settled']);
  const { settled = lead } = options;
  checkFinite('leadMove', 'target', target, 0);
  checkFiniteOrMissing('leadMove', 'lead', lead);
  checkFiniteOrMissing('leadMove', 'settled', settled);
  checkSameLength('leadMove', { target, lead, settled });
  const trackers = PREMIUM_DECAY_RATES.flatMap((rate) =>
    EARLIER_PRICE_WEIGHTS.map((weight) => ({
      weight,
      track: runningMean(rate),
      premium: Number.NaN,
      score: runningMean(ERROR_RATE),
      error: 0,
    })),
  );
  const moves = new Float64Array(target.length).fill(Number.NaN);
  for (let t = 1; t < target.length; t++) {
    const before = target[t] - settled[t - 1];
    const after = target[t - 1] - settled[t - 1];
    let best = trackers[0];
    for (const tracker of trackers) {
      if (!Number.isNaN(before)) {
        const residual = before - tracker.premium;
        if (!Number.isNaN(residual)) tracker.error = tracker.score(residual * residual);
        tracker.premium = tracker.track(tracker.weight * before + (1 - tracker.weight) * after);
      }
      if (tracker.error < best.error * (1 - MIN_IMPROVEMENT)) best = tracker;
    }
    moves[t] = lead[t] + best.premium - target[t];
  }
  return moves;
}
