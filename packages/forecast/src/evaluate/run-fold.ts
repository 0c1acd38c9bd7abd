import { checkFinite, createRandom, InputError } from '@gold/internal';
import { checkClassifier } from '../features/news/news.ts';
import type { ResolvedModel } from '../models/model.ts';
import { computeOutcomes, createBaseTable } from '../pipeline/base-table.ts';
import type { FeatureTable } from '../pipeline/feature-table.ts';
import { applyStages, type FoldContext, fitStages } from '../pipeline/run-stages.ts';
import type { FittedStage } from '../pipeline/stage.ts';
import type { AsOfTable } from '../study/table/as-of-table.ts';
import { getTransform } from '../study/transform.ts';
import type { Fold } from './folds.ts';
import type { ForecastRow } from './forecast-row.ts';
import type { Run } from './run.ts';

/** One model in one fold. */
export interface Task {
  model: ResolvedModel;
  fold: Fold;
  /** The fits to use. Without them, the model is fitted on the fold's training rows. */
  fitted?: FittedStage[];
}

export interface TaskResult extends Required<Task> {
  /** The forecasts of the fold's test range. */
  rows: ForecastRow[];
}

/** A result with what its last stage saw and gave. That is large, so it lasts only while it is inspected. */
export interface TaskOutput extends TaskResult {
  table: FeatureTable;
  context: FoldContext;
}

function selectSource({ source, memoize }: Run, { without }: ResolvedModel): AsOfTable {
  if (without.length === 0) return source;
  return memoize(['without', source, ...without], () => ({
    ...source,
    inputs: source.inputs.filter(({ name }) => !without.includes(name)),
    news: without.includes('news') ? [] : source.news,
  }));
}

function createFoldContext(run: Run, { model, fold }: Task): FoldContext {
  const { study, protocol, runJob, memoize } = run;
  const { horizon, refit, training, firstPredicted } = fold;
  const { settings } = model;
  const source = selectSource(run, model);
  const getSeed = (member: number): number =>
    createRandom(settings.seed, source.stamps[refit], horizon, member).integer(2 ** 31);
  const rows = { refit, firstRow: training.start, firstPredicted: firstPredicted - training.start };
  return { study, protocol, runJob, memoize, horizon, settings, source, ...rows, getSeed, seed: getSeed(0) };
}

/** Turns the quantiles of the return into prices. */
function createForecastRows(
  { model, fold }: Task,
  table: FeatureTable,
  { source, settings }: FoldContext,
): ForecastRow[] {
  const { horizon, testRange, training } = fold;
  const width = settings.quantiles.length;
  const { addReturn } = getTransform(settings);
  if (table.quantiles?.length !== table.rows * width)
    throw new InputError(`${model.name}: its stages must leave rows × levels values in the table's quantiles`);
  checkFinite(model.name, 'quantiles', table.quantiles.subarray((testRange.start - training.start) * width));
  const rows: ForecastRow[] = [];
  for (let row = testRange.start; row < testRange.end; row++) {
    if (source.filled[row + horizon]) continue;
    const [index, last] = [row - training.start, source.prices[row]];
    const quantiles: number[] = [];
    for (const value of table.quantiles.slice(index * width, (index + 1) * width).sort())
      quantiles.push(addReturn(last, value));
    rows.push({
      model: model.name,
      horizon,
      issued: source.issued[row],
      lastDate: source.dates[row],
      last,
      volatility: table.volatility[index],
      date: source.dates[row + horizon],
      actual: source.prices[row + horizon],
      quantiles,
    });
  }
  return rows;
}

/**
 * Runs a model's stages on one fold. The caller must dispose of the fits that it did not supply.
 *
 * @param withheld for a task with fits, a stage whose effect is removed
 */
export async function runFold(run: Run, task: Task, withheld?: string): Promise<TaskOutput> {
  const { horizon, training, testRange } = task.fold;
  const context = createFoldContext(run, task);
  if (task.model.stages.some(({ name }) => name === 'news')) checkClassifier(context, testRange.start);
  const input = createBaseTable(context, horizon, {
    start: training.start,
    end: Math.max(training.end, testRange.end),
  });
  const { fitted, table } = task.fitted
    ? { fitted: task.fitted, table: await applyStages(task.fitted, input, context, withheld) }
    : await fitStages(task.model.stages, input, computeOutcomes(context, horizon, training), context);
  return { ...task, fitted, table, context, rows: createForecastRows(task, table, context) };
}
