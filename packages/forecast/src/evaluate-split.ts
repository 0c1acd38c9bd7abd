import { InputError } from '@gold/internal';
import { checkHistory } from './evaluate/folds.ts';
import { checkRunOptions, createProvenance, type Provenance, prepareRun, type RunOptions } from './evaluate/run.ts';
import { planTasks, runTasks } from './evaluate/run-tasks.ts';
import type { ScoredRow } from './evaluate/scores/losses.ts';
import { type Score, scoreModels } from './evaluate/scores/scores.ts';
import { findPeriodRows, findTestRows, resolveTestPeriod, type TestPeriod } from './evaluate/test-period.ts';
import type { Study } from './study/study.ts';

export interface SplitOptions extends Omit<RunOptions, 'split'>, TestPeriod {
  /** The first day of a validation part, which is not trained on, and lasts until the test period. */
  validationFrom?: string;
}

export interface SplitPart {
  name: 'training' | 'validation' | 'test';
  scores: Score[];
  /** By model, horizon and date. */
  forecasts: ScoredRow[];
}

export interface SplitEvaluation extends Provenance {
  parts: SplitPart[];
}

/**
 * Fits each model once, as `backtest` does with `split: 'fixed'`, and scores that fit on each part of the split. The
 * training part is in sample, so its scores measure the fit and not the forecasts.
 */
export async function evaluateSplit(study: Study, options: SplitOptions = {}): Promise<SplitEvaluation> {
  checkRunOptions('evaluateSplit', options, ['from', 'to', 'validationFrom']);
  const testPeriod = resolveTestPeriod(study, options);
  const heldOutPeriod = { ...testPeriod, from: options.validationFrom ?? testPeriod.from };
  const run = prepareRun(study, { ...options, split: 'fixed' }, heldOutPeriod);
  const { source, settings } = run;
  checkHistory(run, Math.max(...settings.horizons));
  const [heldOutStart, testStart] = [heldOutPeriod, testPeriod].map(
    (period) => findPeriodRows(source.stamps, period).start,
  );
  if (options.validationFrom !== undefined && heldOutStart >= testStart)
    throw new InputError(`validationFrom (${options.validationFrom}) must precede the test period`);

  const tasks = planTasks(run, (horizon) => findTestRows(source, heldOutPeriod, horizon)).map(({ model, fold }) => {
    const { start } = fold.training;
    return { model, fold: { ...fold, firstPredicted: start, testRange: { ...fold.testRange, start } } };
  });
  const rowByDate = new Map(source.dates.map((date, row) => [date, row]));
  const forecastsByPart = Map.groupBy(
    (await runTasks(run, tasks)).flatMap(({ fold, rows }) => rows.map((row) => ({ fold, row: row as ScoredRow }))),
    ({ fold, row }): SplitPart['name'] => {
      const index = Number(rowByDate.get(row.date));
      return index - fold.horizon < fold.refit ? 'training' : index < testStart ? 'validation' : 'test';
    },
  );
  const parts = [...forecastsByPart].map(([name, entries]): SplitPart => {
    const forecasts = entries.map(({ row }) => row);
    const byHorizon = [...Map.groupBy(forecasts, ({ horizon }) => horizon).values()];
    return {
      name,
      forecasts,
      scores: byHorizon.flatMap((rows) => scoreModels(rows, run)).map(({ score }) => score),
    };
  });
  return { ...createProvenance(run), parts };
}
