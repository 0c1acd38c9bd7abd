import { mean } from '@gold/internal';
import { getTargetSeries } from '../../pipeline/base-table.ts';
import type { Run } from '../run.ts';
import type { ScoredRow } from '../scores/losses.ts';
import type { ForecastLookup } from './anchors.ts';
import {
  type AverageRow,
  type AverageScore,
  scoreAverages,
  scoreTouches,
  type TouchRow,
  type TouchScore,
} from './path-scores.ts';
import type { PeriodHorizon, RowPlan } from './plan-backtest.ts';
import type { Questions } from './questions.ts';
import { createRandomWalk } from './random-walk.ts';
import { createPathFactory } from './row-paths.ts';
import { computeTotalQuantiles } from './totals.ts';
import { forecastTouch, reachesLevel } from './touches.ts';

export interface PathBacktest {
  /** With `average`: by model and date. */
  averages?: AverageRow[];
  averageScores?: AverageScore[];
  /** With `touch`: by model, horizon, level and date. */
  touches?: TouchRow[];
  touchScores?: TouchScore[];
}

/** A model's forecasts for the end of a period, each from the fit for its own number of steps. */
export function listPeriodRows(
  { source }: Run,
  plans: RowPlan[],
  findForecast: ForecastLookup,
  { model, period, horizon }: { model: string; period: string; horizon: number },
): ScoredRow[] {
  return plans.flatMap(({ row, horizons }) => {
    const entry = horizons.find((candidate) => candidate.period === period);
    const forecast = entry && findForecast(model, entry.step, row);
    return forecast
      ? [{ ...forecast, horizon, date: source.dates[entry.endRow], actual: source.prices[entry.endRow] }]
      : [];
  });
}

/** Forecasts and scores the averages and touches of `plans`. */
export function answerBacktest(
  run: Run,
  questions: Questions,
  plans: RowPlan[],
  findForecast: ForecastLookup,
  periods: PeriodHorizon[],
): PathBacktest {
  const { source, settings } = run;
  const { prices, dates } = source;
  const createBuilder = createPathFactory(run, questions.pathCount);
  const scaleRandomWalk = createRandomWalk(settings.seed);
  const { volatility } = getTargetSeries(run);
  const groups = run.models.map(({ name }) => ({
    model: name,
    averages: [] as AverageRow[],
    touches: [] as TouchRow[],
  }));

  for (const { row, horizons, averages, anchors } of plans) {
    if (averages.length + questions.touches.length === 0) continue;
    const [issued, last] = [source.issued[row], prices[row]];
    const builder = createBuilder(row, Math.max(1, ...averages.map(({ weights }) => weights.length)));
    const randomWalk = scaleRandomWalk(volatility[row]);
    const baselines = averages.map((plan) => computeTotalQuantiles(run, row, randomWalk, plan));
    for (const group of groups) {
      const { model } = group;
      const paths = builder.createPaths(anchors.flatMap((step) => findForecast(model, step, row) ?? []));
      for (const [i, plan] of averages.entries()) {
        const { label: period, from, to, startRow, endRow } = plan;
        const actual = mean(prices.subarray(startRow, endRow + 1));
        const quantiles = computeTotalQuantiles(run, row, paths, plan);
        group.averages.push({ model, period, issued, from, to, last, actual, quantiles, randomWalk: baselines[i] });
      }
      for (const { step, endRow, period } of horizons)
        for (const level of questions.touches) {
          const touch = forecastTouch(run, row, paths, level, step);
          group.touches.push({
            model,
            horizon: periods.find((entry) => entry.period === period)?.horizon ?? step,
            period,
            issued,
            date: dates[endRow],
            last,
            label: touch.label,
            level: touch.level,
            probability: touch.probability,
            randomWalk: forecastTouch(run, row, randomWalk, level, step).probability,
            touched: touch.passed || prices.subarray(row + 1, endRow + 1).some((price) => reachesLevel(price, touch)),
          });
        }
    }
  }

  const averages = groups.flatMap((group) => [...Map.groupBy(group.averages, ({ period }) => period).values()]);
  const touches = groups.flatMap((group) =>
    [...Map.groupBy(group.touches, ({ horizon, label }) => `${horizon} ${label}`).values()].sort(
      ([a], [b]) => a.horizon - b.horizon,
    ),
  );
  return {
    ...(averages.length > 0 && {
      averages: averages.flat(),
      averageScores: averages.map((rows) => scoreAverages(rows, settings)),
    }),
    ...(touches.length > 0 && { touches: touches.flat(), touchScores: touches.map(scoreTouches) }),
  };
}
