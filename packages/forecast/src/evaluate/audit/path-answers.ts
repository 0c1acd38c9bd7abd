import { isInputError } from '@gold/internal';
import type { ForecastRow } from '../forecast-row.ts';
import { createForecastLookup } from '../paths/anchors.ts';
import { resolveHorizon } from '../paths/periods.ts';
import type { Questions } from '../paths/questions.ts';
import { createPathFactory } from '../paths/row-paths.ts';
import { computeTotalQuantiles, planAverage } from '../paths/totals.ts';
import { forecastTouch } from '../paths/touches.ts';
import type { Run } from '../run.ts';
import type { TaskResult } from '../run-fold.ts';

/** What an audit asks of the paths unless it is given its own questions. Near levels keep the probabilities away from 0. */
export const DEFAULT_PATH_QUESTIONS = { average: 'month', touch: ['+1%', '-1%'], pathCount: 400 };

/** No result if the calendar cannot answer, as for a month of hourly bars. */
function omitUnanswerable<Result>(compute: () => Result): Result[] {
  try {
    return [compute()];
  } catch (error) {
    if (isInputError(error)) return [];
    throw error;
  }
}

/**
 * The averages and touch probabilities from the row at `stamp`, on paths through the forecasts of `results`. They are
 * laid out as forecasts, whose `model` also names the question, so that the same comparison applies.
 */
export function listPathAnswers(run: Run, questions: Questions, results: TaskResult[], stamp: number): ForecastRow[] {
  const { source, settings } = run;
  const row = source.stamps.indexOf(stamp);
  if (row < 0 || !questions.needsPaths) return [];
  const findForecast = createForecastLookup(results);
  const averages = questions.averages.flatMap((average) => omitUnanswerable(() => planAverage(source, row, average)));
  const periodSteps = questions.datedHorizons.flatMap((period) =>
    omitUnanswerable(() => resolveHorizon(source, row, period)),
  );
  const steps = [...settings.horizons, ...periodSteps];
  const stepCount = Math.max(...steps, ...averages.map(({ weights }) => weights.length));
  const builder = createPathFactory(run, questions.pathCount)(row, stepCount);
  return run.models.flatMap(({ name }) => {
    const anchors = settings.horizons.flatMap((horizon) => findForecast(name, horizon, row) ?? []);
    if (anchors.length === 0) return [];
    const paths = builder.createPaths(anchors);
    return [
      ...averages.map((plan) => ({
        ...anchors[0],
        model: `${name} (average from ${plan.from})`,
        horizon: plan.weights.length,
        date: plan.to,
        quantiles: computeTotalQuantiles(run, row, paths, plan),
      })),
      ...(questions.touches.length > 0 ? steps : []).map((horizon) => ({
        ...anchors[0],
        model: `${name} (touch)`,
        horizon,
        date: source.dates[row + horizon],
        quantiles: questions.touches.map((level) => forecastTouch(run, row, paths, level, horizon).probability),
      })),
    ];
  });
}
