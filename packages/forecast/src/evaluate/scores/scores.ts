import { mean } from '@gold/internal';
import {
  crps,
  directionAccuracy,
  ljungBox,
  mae,
  mape,
  mbe,
  type RegimeScore,
  r2,
  rmse,
  scoreRegimes,
  smape,
} from '@gold/metrics';
import type { AsOfTable } from '../../study/table/as-of-table.ts';
import { getTransform } from '../../study/transform.ts';
import { type Conditions, listConditions } from './conditions.ts';
import { type IntervalScore, scoreIntervals } from './intervals.ts';
import { computeLosses, hasEnoughOutcomes, type LossSettings, type ScoredRow } from './losses.ts';
import { type RiskScore, scoreRisk } from './risk.ts';

/** Scores of the median, in prices (`mape` and `smape` in percent). */
interface PointScores {
  mae: number;
  rmse: number;
  /** Absent under the `difference` transform, whose values may be zero. */
  mape?: number;
  smape: number;
  mbe: number;
  r2: number;
  directionAccuracy: number;
  regimes: RegimeScore[];
  /** The p-value of the test that the errors, divided by the volatility, have no autocorrelation. One step ahead only. */
  ljungBox?: number;
}

/** The point scores are there if 0.5 is among the levels. */
export interface Score extends Partial<PointScores> {
  model: string;
  horizon: number;
  forecasts: number;
  /** The mean pinball loss of the log return over the levels, in percent. Lower is better. */
  pinball: number;
  /** That loss over the loss of `naive` and of `garch`, if they ran. */
  versusNaive?: number;
  versusGarch?: number;
  /** In prices. */
  crps: number;
  intervals: IntervalScore[];
  valueAtRisk: RiskScore[];
}

/** A model's score, with the loss of each forecast. */
export interface Scored {
  score: Score;
  losses: Float64Array;
}

function scoreMedian(rows: ScoredRow[], settings: LossSettings): PointScores {
  const column = settings.quantiles.indexOf(0.5);
  const { computeReturn } = getTransform(settings);
  const actual = rows.map((row) => row.actual);
  const median = rows.map(({ quantiles }) => quantiles[column]);
  const errors = rows.map((row, i) => computeReturn(median[i], row.actual) / row.volatility);
  const testable = rows[0].horizon === 1 && hasEnoughOutcomes(rows.length, 1) && new Set(errors).size > 1;
  const isPrice = settings.transform !== 'difference';
  const scores = Object.entries({ mae, rmse, ...(isPrice && { mape }), smape, mbe, r2 }).map(([name, score]) => [
    name,
    score(actual, median),
  ]);
  return {
    ...Object.fromEntries(scores),
    directionAccuracy: directionAccuracy(
      actual,
      median,
      rows.map(({ last }) => last),
    ),
    regimes: scoreRegimes(
      actual,
      median,
      rows.map((row) => (isPrice ? row.actual / row.last - 1 : row.actual - row.last)),
    ),
    ...(testable && { ljungBox: ljungBox(errors).pValue }),
  };
}

function scoreModel(rows: ScoredRow[], settings: LossSettings, conditions: Conditions): Scored {
  const levels = settings.quantiles;
  const losses = computeLosses(rows, settings);
  const { model, horizon } = rows[0];
  const score: Score = {
    model,
    horizon,
    forecasts: rows.length,
    pinball: mean(losses),
    crps: crps(
      rows.map(({ actual }) => actual),
      rows.flatMap(({ quantiles }) => quantiles),
      levels,
    ),
    ...(levels.includes(0.5) && scoreMedian(rows, settings)),
    intervals: scoreIntervals(rows, levels, conditions),
    valueAtRisk: scoreRisk(rows, levels),
  };
  return { score, losses };
}

/** Scores each model among forecasts of one horizon. */
export function scoreModels(
  rows: ScoredRow[],
  { settings, source }: { settings: LossSettings; source: AsOfTable },
): Scored[] {
  const groups = [...Map.groupBy(rows, ({ model }) => model).values()];
  const conditions = listConditions(groups[0], source);
  const scored = groups.map((group) => scoreModel(group, settings, conditions));
  const [naive, garch] = ['naive', 'garch'].map(
    (model) => scored.find(({ score }) => score.model === model)?.score.pinball ?? 0,
  );
  for (const { score } of scored) {
    if (naive > 0) score.versusNaive = score.pinball / naive;
    if (garch > 0) score.versusGarch = score.pinball / garch;
  }
  return scored;
}
