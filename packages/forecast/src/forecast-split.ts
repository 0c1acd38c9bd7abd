import { checkFinite, checkOptions } from '@gold/internal';
import { createSeries, dailySeries } from '@gold/series';
import * as z from 'zod';
import type { Run, RunOptions } from './evaluate/run.ts';
import { runFold } from './evaluate/run-fold.ts';
import { createInlineExecutor } from './jobs/run-job.ts';
import { type Estimator, estimatorSchema } from './models/learners/estimator.ts';
import { resolveModels } from './models/resolve-models.ts';
import { createWindowModel } from './models/window-model.ts';
import { createMemoize } from './pipeline/memoize.ts';
import { CAUSAL } from './study/protocols/causal.ts';
import { resolveSettings } from './study/settings.ts';
import type { AsOfTable } from './study/table/as-of-table.ts';
import { createSessions } from './study/table/sessions.ts';
import { getTargetSchedule } from './study/table/timing.ts';
import { validate } from './study/validate.ts';

/** One fit on the first days of some series of equal length, as the papers make it. */
export interface Split {
  learner: Estimator;
  target: Float64Array;
  inputs: Float64Array[];
  /** A day is forecast from this many days before it. */
  window: number;
  /** The first day to forecast, and the first that is not trained on. */
  first: number;
  trainEnd: number;
  /** Whether inputs and target are taken as log returns, rather than levels. `first` must then exceed `window`. */
  relative?: boolean;
  /** The indices of the inputs that stay levels even so, since they can be negative. */
  signed?: number[];
}

const splitSchema = z
  .strictObject({
    learner: estimatorSchema,
    target: z.instanceof(Float64Array),
    inputs: z.array(z.instanceof(Float64Array)).min(1),
    window: z.int().min(1),
    first: z.int(),
    trainEnd: z.int(),
    relative: z.boolean().optional(),
    signed: z.array(z.int()).optional(),
  })
  .refine(({ target, inputs }) => inputs.every(({ length }) => length === target.length), {
    path: ['inputs'],
    error: 'each must be as long as the target',
  })
  .refine(({ first, window, relative }) => first >= window + Number(relative === true), {
    path: ['first'],
    error: 'needs a whole window before it, and one more day for returns',
  })
  .refine(({ first, trainEnd, target }) => first < trainEnd && trainEnd <= target.length, {
    path: ['trainEnd'],
    error: 'must come after first, and within the target',
  });

/** The arrays as an as-of table, with indices for dates. A value that no forecast reads may be missing. */
function createSource({ target, inputs, window, first, trainEnd, relative, signed }: Split): AsOfTable {
  const [start, end] = relative ? [first - 1, Math.max(trainEnd, target.length - 1)] : [first, trainEnd];
  const prices = target.map((value, day) => (day >= start && day < end ? value : relative ? 1 : 0));
  checkFinite('forecastSplit', 'target', prices);
  const rows = Int32Array.from(target.keys());
  const [stamps, dates, ranges] = [Float64Array.from(rows), Array.from(rows, String), target.map(() => Number.NaN)];
  const alignedInputs = inputs.map((values, index) => {
    const isReturn = relative && !signed?.includes(index);
    const encoded = values.map((value, day) => (isReturn ? Math.log(value / values[day - 1]) : value));
    const name = `${isReturn ? 'the log return of ' : ''}inputs[${index}]`;
    checkFinite('forecastSplit', name, encoded.slice(0, -1).fill(0, 0, first - window));
    return { name: String(index), values, ranges, rows, masks: [] };
  });
  const timing = { stamps, dates, issuedAt: stamps, issued: dates, intraday: false };
  // The arrays have no dates, and no stage of a window model reads the calendar.
  const series = dailySeries(['1970-01-01'], [1]);
  const sessions = createSessions({ name: 'split', target: { series } }, series, getTargetSchedule({ series }));
  return {
    ...timing,
    sessions,
    elapsedWeekdays: 0,
    prices,
    ranges,
    filled: new Uint8Array(rows.length),
    inputs: alignedInputs,
    news: [],
  };
}

/**
 * One-day-ahead forecasts of `target` from day `first` on, as days × outputs, from a single fit. Each reads only the
 * inputs of earlier days, but nothing checks how those were made: this is for reproducing a paper, and `backtest` is for
 * judging a model. Start many at once on a pool or a queue to run a grid.
 */
export async function forecastSplit(split: Split, options: Pick<RunOptions, 'executor'> = {}): Promise<Float64Array> {
  checkOptions('forecastSplit', options, ['executor']);
  const { executor = createInlineExecutor() } = options;
  const { learner, target, inputs, window, first, trainEnd, relative, signed = [] } = validate(splitSchema, split);
  const form = relative ? 'return' : 'level';
  const windowModel = createWindowModel(learner.model, {
    estimator: learner,
    window,
    target: form,
    series: inputs.map((_, index) => ({ input: String(index), form: signed.includes(index) ? 'level' : form })),
  });
  const hasQuantiles = learner.model === 'network' && learner.options?.loss !== 'squared';
  const settings = resolveSettings({
    transform: relative ? 'log' : 'difference',
    quantiles: hasQuantiles ? learner.options?.quantiles : [0.5],
  });
  // A study is screened and needs months of history, so the run is made from the arrays directly.
  const study = { name: 'split', target: { series: createSeries('target', []) } };
  const run: Run = {
    study,
    settings,
    protocol: CAUSAL,
    source: createSource(split),
    models: resolveModels(study, settings, [windowModel]),
    executor,
    runJob: (job) => executor.run(job),
    memoize: createMemoize(),
    diagnostics: [],
  };
  // A row of the pipeline is the day before the day that it forecasts.
  const [start, refit, end] = [first - 1, trainEnd - 1, target.length - 1];
  const fold = { horizon: 1, training: { start, end: refit }, firstPredicted: start, refit, testRange: { start, end } };
  const { rows } = await runFold(run, { model: run.models[0], fold });
  return Float64Array.from(rows.flatMap(({ quantiles }) => quantiles));
}
