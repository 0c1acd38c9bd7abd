import { christoffersen, coverageBand, intervalWidth, kupiec, winklerScore } from '@gold/metrics';
import { type ConditionScore, type Conditions, scoreConditions } from './conditions.ts';
import type { ScoredRow } from './losses.ts';

export interface IntervalScore {
  /** The share of prices that the interval should hold, and the share that it did. */
  nominal: number;
  coverage: number;
  /** The 95% block-bootstrap band of the coverage. */
  band: [number, number];
  /** The coverage in the third of forecasts issued at the lowest recent volatility, and at the highest. */
  calmest: number;
  wildest: number;
  /** The coverage after closures, at events, by weekday and by volatility. */
  conditions: ConditionScore[];
  /** In prices. */
  width: number;
  winkler: number;
  /** The p-values of these tests, which hold only one step ahead. */
  kupiec?: number;
  christoffersen?: number;
}

/** Scores each central interval that the levels form, widest first. */
export function scoreIntervals(rows: ScoredRow[], levels: number[], conditions: Conditions): IntervalScore[] {
  const { horizon } = rows[0];
  const actual = rows.map((row) => row.actual);
  return levels.flatMap((level, k) => {
    const partner = levels.findIndex((other) => Math.abs(level + other - 1) < 1e-9);
    if (partner <= k) return [];
    const [lower, upper] = [k, partner].map((column) => rows.map(({ quantiles }) => quantiles[column]));
    const inside = actual.map((price, i) => Number(lower[i] <= price && price <= upper[i]));
    const outside = inside.map((hit) => 1 - hit);
    const { coverage, low, high } = coverageBand(inside, { horizon });
    const conditionScores = scoreConditions(conditions, inside);
    const thirds = conditionScores.filter(({ kind }) => kind === 'volatility');
    return {
      nominal: Number((1 - 2 * level).toFixed(9)),
      coverage,
      band: [low, high],
      calmest: thirds[0].coverage,
      wildest: thirds[thirds.length - 1].coverage,
      conditions: conditionScores,
      width: intervalWidth(lower, upper),
      winkler: winklerScore(actual, lower, upper, 2 * level),
      ...(horizon === 1 && {
        kupiec: kupiec(outside, 2 * level).pValue,
        christoffersen: christoffersen(outside, 2 * level).pValue,
      }),
    };
  });
}
