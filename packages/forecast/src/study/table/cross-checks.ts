import { ewmaVolatility } from '@gold/baselines';
import type { AlignedInput } from './as-of-table.ts';
import { convertLead } from './convert-lead.ts';
import { findInputByRole } from './find-input.ts';

/** A crash reaches the two markets on different days, so this many premiums before a move serve as its baseline. */
const BASELINE_ROWS = 3;
/** A price move of 2.5 standard deviations explains a rise of implied volatility by 65%, and one of 3.5 its doubling. */
const DEVIATIONS_PER_LOG_RISE = 5;

/**
 * Whether other series confirm a log change of `offset` that the forecast in row `start` first saw, as of the
 * forecast in row `now`; undefined if they give no evidence. It reads no row after `now`.
 */
export type CrossCheck = (start: number, now: number, offset: number) => boolean | undefined;

/**
 * Checks a move by the target's premium over the converted lead. A real move shows in both markets and leaves the
 * premium where it was, while an error shifts it by the whole `offset`: upwards if it is in the target, and downwards
 * if it is in the lead, the exchange rate or the duty.
 */
export function createPremiumCheck(prices: Float64Array, inputs: AlignedInput[], side: 'target' | 'lead'): CrossCheck {
  const premiums = convertLead(inputs, prices.length).map((lead, t) => Math.log(prices[t] / lead));
  const sign = side === 'target' ? 1 : -1;
  return (start, now, offset) => {
    const unconfirmedShares = premiums
      .subarray(Math.max(0, start - BASELINE_ROWS), start)
      .map((baseline) => (sign * (premiums[now] - baseline)) / offset)
      .filter((share) => !Number.isNaN(share));
    return unconfirmedShares.length > 0 ? unconfirmedShares.some((share) => share < 0.5) : undefined;
  };
}

/** The size of each row's return, in standard deviations of the returns before it. NaN prices are skipped. */
function standardizeMoves(prices: Float64Array): Float64Array {
  let previous = Number.NaN;
  const returns = prices.map((price) => {
    const value = Math.log(price / previous) || 0;
    previous = price || previous;
    return value;
  });
  const volatility = ewmaVolatility(returns);
  return returns.map((value, t) => Math.abs(value) / volatility[t - 1]);
}

/** Confirms a rise of implied volatility if the target or the lead makes a large enough move within a row of it. */
export function createStressCheck(prices: Float64Array, inputs: AlignedInput[]): CrossCheck {
  const lead = findInputByRole(inputs, 'lead')?.values;
  const markets = (lead ? [prices, lead] : [prices]).map(standardizeMoves);
  return (start, now, offset) => {
    const [from, to] = [Math.max(0, start - 1), Math.min(now, start + 1) + 1];
    const isLargeEnough = (move: number): boolean => move > DEVIATIONS_PER_LOG_RISE * offset;
    return (offset > 0 && markets.some((moves) => moves.subarray(from, to).some(isLargeEnough))) || undefined;
  };
}
