import { createLimiter } from '@gold/jobs';
import { disposeStages } from '../pipeline/run-stages.ts';
import type { RowRange } from '../study/row-range.ts';
import { planFolds } from './folds.ts';
import type { Run } from './run.ts';
import { runFold, type Task, type TaskOutput, type TaskResult } from './run-fold.ts';

/** Each task in progress holds its tables. This many keep a GPU's batches and a large pool full. */
const MAX_CONCURRENT_TASKS = 128;

/** A task for each model, horizon and refit, in that order. */
export function planTasks(run: Run, getTestRange: (horizon: number) => RowRange): Task[] {
  return run.models.flatMap((model) =>
    run.settings.horizons.flatMap((horizon) =>
      planFolds({ ...run, settings: model.settings }, horizon, getTestRange(horizon)).map((fold) => ({ model, fold })),
    ),
  );
}

/** The tasks of the forecasts that follow the last row. */
export function planLatestTasks(run: Run): Task[] {
  const end = run.source.prices.length;
  return planTasks(run, () => ({ start: end - 1, end }));
}

/**
 * The one loop behind forecasts, saved models, backtests, tuning and the audit.
 *
 * @param inspect is awaited for each task while its fits are alive
 */
export function runTasks(run: Run, tasks: Task[], inspect?: (output: TaskOutput) => unknown): Promise<TaskResult[]> {
  const limitAll = createLimiter(MAX_CONCURRENT_TASKS);
  const limiters = new Map(tasks.map(({ model }) => [model, createLimiter(model.concurrency ?? Infinity)]));
  async function runTask(task: Task): Promise<TaskResult> {
    const output = await runFold(run, task);
    const { model, fold, fitted, rows } = output;
    try {
      await inspect?.(output);
    } finally {
      if (!task.fitted) disposeStages(fitted);
    }
    return { model, fold, fitted, rows };
  }
  return Promise.all(tasks.map((task) => (limiters.get(task.model) ?? limitAll)(() => limitAll(() => runTask(task)))));
}
