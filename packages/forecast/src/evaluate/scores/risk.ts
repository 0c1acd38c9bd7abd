import { checkNumber, InputError, mean } from '@gold/internal';
import { kupiec, type QuantileDistribution, quantileDistribution } from '@gold/metrics';
import type { LossSettings, ScoredRow } from './losses.ts';

/** Between the quantiles and beyond them, the price follows Student's t with this many degrees of freedom. */
export const TAIL_DEGREES: number = 5;
const CONFIDENCES = [0.95, 0.99];
const TESTED_CONFIDENCE = 0.99;

export interface RiskOptions {
  /** The amount held, in the unit that the price is quoted for, such as ounces. Negative if short. */
  position?: number;
  /** A price for which to compute the probability of ending above it. */
  above?: number;
}

export interface Risk {
  /** Losses in the price's currency: the one exceeded with a probability of `1 − confidence`, and the mean of those beyond it. */
  risk?: { confidence: number; valueAtRisk: number; expectedShortfall: number }[];
  /** The probability that the price ends above the one given. */
  chanceAbove?: number;
}

/** How often the 99% value at risk of a long and of a short position was exceeded. */
export interface RiskScore {
  side: 'long' | 'short';
  confidence: number;
  breaches: number;
  rate: number;
  /** Kupiec's p-value, which holds only one step ahead. */
  kupiec?: number;
}

/** Few outcomes lie beyond these levels, so quantiles there are too noisy to fit a tail to. */
function isReliableLevel(level: number): boolean {
  return level >= 0.01 && level <= 0.99;
}

/** Tails cannot be extrapolated from quantiles near the median. */
export function coversTails(levels: number[]): boolean {
  const reliableLevels = levels.filter(isReliableLevel);
  return reliableLevels[0] <= 0.1 && reliableLevels[reliableLevels.length - 1] >= 0.9;
}

function createDistribution(quantiles: number[], levels: number[]): QuantileDistribution {
  return quantileDistribution(
    quantiles.filter((_, k) => isReliableLevel(levels[k])),
    levels.filter(isReliableLevel),
    { degrees: TAIL_DEGREES },
  );
}

function getMinimumPrice(transform: LossSettings['transform']): number {
  return transform === 'difference' ? -Infinity : 0;
}

export function checkRiskOptions(
  { position, above }: RiskOptions,
  { quantiles: levels, transform }: LossSettings,
): void {
  if (position !== undefined) checkNumber('options', 'position', position);
  if (above !== undefined) checkNumber('options', 'above', above, getMinimumPrice(transform));
  if ((position ?? above) === undefined || coversTails(levels)) return;
  throw new InputError('quantiles: position and above need a level from 0.01 to 0.1, and one from 0.9 to 0.99');
}

export function assessRisk(
  last: number,
  quantiles: number[],
  { quantiles: levels, transform }: LossSettings,
  { position, above }: RiskOptions,
): Risk {
  if ((position ?? above) === undefined) return {};
  const { quantile, cdf, tailMean } = createDistribution(quantiles, levels);
  const computeLoss = (price: number): number => (position ?? 0) * (last - Math.max(getMinimumPrice(transform), price));
  const isLong = (position ?? 0) >= 0;
  const computeRisk = (confidence: number): NonNullable<Risk['risk']>[number] => ({
    confidence,
    valueAtRisk: computeLoss(quantile(isLong ? 1 - confidence : confidence)),
    expectedShortfall: tailMean(isLong ? 'lower' : 'upper', 1 - confidence, computeLoss),
  });
  return {
    ...(position !== undefined && { risk: CONFIDENCES.map(computeRisk) }),
    ...(above !== undefined && { chanceAbove: 1 - cdf(above) }),
  };
}

export function scoreRisk(rows: ScoredRow[], levels: number[]): RiskScore[] {
  if (!coversTails(levels)) return [];
  const tailProbability = 1 - TESTED_CONFIDENCE;
  const distributions = rows.map(({ quantiles }) => createDistribution(quantiles, levels));
  const sides = {
    long: rows.map(({ actual }, i) => Number(actual < distributions[i].quantile(tailProbability))),
    short: rows.map(({ actual }, i) => Number(actual > distributions[i].quantile(1 - tailProbability))),
  };
  return (['long', 'short'] as const).map((side) => ({
    side,
    confidence: TESTED_CONFIDENCE,
    breaches: sides[side].filter(Boolean).length,
    rate: mean(sides[side]),
    ...(rows[0].horizon === 1 && { kupiec: kupiec(sides[side], tailProbability).pValue }),
  }));
}
