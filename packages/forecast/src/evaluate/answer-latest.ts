import { InputError } from '@gold/internal';
import type { Paths } from '@gold/metrics';
import { createDiagnostic } from '../diagnostics/create-diagnostic.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { getTransform } from '../study/transform.ts';
import { describeForecast, type Forecast } from './describe-forecast.ts';
import { checkHistory } from './folds.ts';
import type { ForecastRow } from './forecast-row.ts';
import { checkPathLevels, listAnchors, replaceHorizons, sortSteps } from './paths/anchors.ts';
import { resolveHorizon } from './paths/periods.ts';
import type { Questions } from './paths/questions.ts';
import { createPathFactory } from './paths/row-paths.ts';
import { describeScheduleCost, keyByLevel } from './paths/schedule-cost.ts';
import { computeTotalQuantiles, computeTotals, planAverage, planSchedule } from './paths/totals.ts';
import { checkTouchLevels, forecastTouch } from './paths/touches.ts';
import type { Run } from './run.ts';
import type { Task } from './run-fold.ts';
import { planLatestTasks, runTasks } from './run-tasks.ts';
import type { RiskOptions } from './scores/risk.ts';

/** A saved model's horizons are said to fall short if the paths go this many times as far. */
const MAX_SILENT_EXTENSION = 1.5;

function listPathPrices({ source, settings }: Run, paths: Paths, stepCount: number): Float64Array[] {
  const { addReturn } = getTransform(settings);
  const last = source.prices[source.prices.length - 1];
  return Array.from({ length: stepCount }, (_, i) => paths.getValues(i + 1).map((value) => addReturn(last, value)));
}

/**
 * The forecast from the last row, with the answers to `questions`.
 *
 * @param saved a saved model's tasks at all of its horizons, which are then the only anchors
 */
export async function answerLatest(
  baseRun: Run,
  questions: Questions,
  options: RiskOptions,
  saved?: { tasks: Task[]; diagnostics: Diagnostic[] },
): Promise<Forecast> {
  checkHistory(baseRun, 0);
  const { source, settings } = baseRun;
  const { datedHorizons, touches, schedule, budget, needsPaths } = questions;
  const row = source.prices.length - 1;
  const [last, levels] = [source.prices[row], settings.quantiles];
  if (needsPaths) checkPathLevels(baseRun);
  checkTouchLevels(baseRun, touches);
  const labelsByStep = Map.groupBy(datedHorizons, (horizon) => resolveHorizon(source, row, horizon));
  const steps = sortSteps([...(questions.hasSteps ? settings.horizons : []), ...labelsByStep.keys()]);
  const run = replaceHorizons(baseRun, steps);
  const averages = questions.averages.map((average) => planAverage(source, row, average));
  const orders = schedule && planSchedule(source, row, schedule);
  const endSteps = [...averages, ...(orders ? [orders] : [])].map(({ weights }) => weights.length).filter(Boolean);
  const stepCount = Math.max(...steps, ...endSteps);
  if (!saved) checkHistory(run, 0);
  const anchorSteps = needsPaths ? listAnchors(run, row, steps, endSteps) : steps;
  const results = await runTasks(run, saved?.tasks ?? planLatestTasks(replaceHorizons(run, anchorSteps)));

  const builder = createPathFactory(run, questions.pathCount)(row, stepCount);
  const anchorsByModel = Map.groupBy(
    results.flatMap(({ rows }) => rows),
    ({ model }) => model,
  );
  function getForecastRow(anchors: ForecastRow[], horizon: number): ForecastRow {
    const anchor = anchors.find((candidate) => candidate.horizon === horizon);
    if (anchor) return anchor;
    if (levels.length < 2)
      throw new InputError(`horizons: the model has one quantile, and was not trained for ${horizon}`);
    return { ...anchors[0], horizon, quantiles: builder.interpolatePrices(anchors, horizon) };
  }
  const trainedHorizon = Math.max(...results.map(({ fold }) => fold.horizon));
  const forecast = describeForecast(run, results, options, {
    rows: [...anchorsByModel.values()].flatMap((anchors) => steps.map((step) => getForecastRow(anchors, step))),
    stepCount,
    diagnostics: [
      ...(saved?.diagnostics ?? []),
      ...(saved && stepCount > MAX_SILENT_EXTENSION * trainedHorizon
        ? [createDiagnostic('extended-model', { trainedHorizon, stepCount })]
        : []),
      ...(touches.length > 0 ? [createDiagnostic('touch-observations', {})] : []),
      ...(schedule ? [createDiagnostic('schedule-unit', {})] : []),
    ],
  });
  for (const entry of forecast.forecasts)
    if (labelsByStep.has(entry.horizon)) entry.requested = labelsByStep.get(entry.horizon);
  if (!needsPaths) return forecast;

  const pathsByModel = Array.from(anchorsByModel, ([model, anchors]) => ({
    model,
    paths: builder.createPaths(anchors),
  }));
  if (touches.length > 0)
    for (const { model, paths } of pathsByModel)
      for (const entry of forecast.forecasts.filter((candidate) => candidate.model === model))
        entry.touch = touches.map((touch) => forecastTouch(run, row, paths, touch, entry.horizon));
  if (averages.length > 0)
    forecast.averages = pathsByModel.flatMap(({ model, paths }) =>
      averages.map((plan) => {
        const { from, to, sessionCount, knownCount } = plan;
        const quantiles = keyByLevel(levels, computeTotalQuantiles(run, row, paths, plan));
        return { model, from, to, sessionCount, knownCount, quantiles };
      }),
    );
  if (schedule && orders)
    forecast.schedules = pathsByModel.map(({ model, paths }) =>
      describeScheduleCost(computeTotals(run, row, paths, orders), schedule, { model, last, levels, budget }),
    );
  if (questions.paths)
    forecast.paths = pathsByModel.map(({ model, paths }) => ({ model, prices: listPathPrices(run, paths, stepCount) }));
  return forecast;
}
