import { mean } from '@gold/internal';
import { brierScore, computeReliability, type ReliabilityBin } from '@gold/metrics';
import { computeLosses, type LossSettings, testLossDifference } from '../scores/losses.ts';

export interface AverageRow {
  model: string;
  /** `month` or `quarter`. */
  period: string;
  issued: string;
  from: string;
  to: string;
  last: number;
  actual: number;
  quantiles: number[];
  /** Those of a random walk at recent volatility. */
  randomWalk: number[];
}

export interface TouchRow {
  model: string;
  horizon: number;
  period?: string;
  issued: string;
  date: string;
  last: number;
  /** The level as it was asked for, and as a price. */
  label: string;
  level: number;
  probability: number;
  /** That of a random walk at recent volatility. */
  randomWalk: number;
  touched: boolean;
}

interface BaselineComparison {
  model: string;
  forecasts: number;
  /** The loss as a multiple of the random walk's, and the Diebold-Mariano p-value of their difference. Null if undefined. */
  versusRandomWalk: number | null;
  pValue: number | null;
}

export interface AverageScore extends BaselineComparison {
  period: string;
  pinball: number;
  /** The share of averages that should lie between the outer quantiles, and the share that did. */
  nominal: number;
  coverage: number;
}

export interface TouchScore extends BaselineComparison {
  horizon: number;
  period?: string;
  label: string;
  brier: number;
  /** The share of forecasts whose level was touched, and the mean probability less that share. */
  frequency: number;
  bias: number;
  reliability: ReliabilityBin[];
}

function compareWithBaseline(
  model: string,
  losses: Float64Array,
  baseline: Float64Array,
  overlap: number,
): BaselineComparison {
  return {
    model,
    forecasts: losses.length,
    versusRandomWalk: mean(baseline) > 0 ? mean(losses) / mean(baseline) : null,
    pValue: testLossDifference(losses, baseline, overlap),
  };
}

/** @param rows those of one model and period */
export function scoreAverages(rows: AverageRow[], settings: LossSettings): AverageScore {
  const [{ model, period }] = rows;
  const last = settings.quantiles.length - 1;
  const losses = computeLosses(rows, settings);
  const baseline = computeLosses(
    rows.map(({ actual, randomWalk }) => ({ actual, quantiles: randomWalk })),
    settings,
  );
  return {
    ...compareWithBaseline(model, losses, baseline, 1),
    period,
    pinball: mean(losses),
    nominal: Number((settings.quantiles[last] - settings.quantiles[0]).toFixed(10)),
    coverage: mean(rows.map(({ actual, quantiles }) => Number(quantiles[0] <= actual && actual <= quantiles[last]))),
  };
}

/** @param rows those of one model, horizon and level */
export function scoreTouches(rows: TouchRow[]): TouchScore {
  const [{ model, horizon, period, label }] = rows;
  const events = rows.map(({ touched }) => Number(touched));
  const probabilities = rows.map(({ probability }) => probability);
  const [losses, baseline] = (['probability', 'randomWalk'] as const).map((key) =>
    Float64Array.from(rows, (row, i) => (row[key] - events[i]) ** 2),
  );
  return {
    ...compareWithBaseline(model, losses, baseline, horizon),
    horizon,
    period,
    label,
    brier: brierScore(events, probabilities),
    frequency: mean(events),
    bias: mean(probabilities) - mean(events),
    reliability: computeReliability(events, probabilities),
  };
}
