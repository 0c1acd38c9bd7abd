import { isInputError } from '@gold/internal';
import { DAY, formatDate } from '@gold/series';
import type { ResolvedModel } from '../../models/model.ts';
import { disposeStages } from '../../pipeline/run-stages.ts';
import { isSerialisable } from '../../pipeline/stage.ts';
import { trimSource } from '../../study/check-study.ts';
import type { RowRange } from '../../study/row-range.ts';
import type { Study } from '../../study/study.ts';
import { cutStudy } from '../../study/table/cut-study.ts';
import { getEarliestRow } from '../folds.ts';
import type { ForecastRow } from '../forecast-row.ts';
import { restoreFold } from '../restore-fold.ts';
import { type Run, replaceStudy } from '../run.ts';
import { runFold, type TaskOutput, type TaskResult } from '../run-fold.ts';
import { planTasks, runTasks } from '../run-tasks.ts';
import { type AuditCheck, findFirstChange } from './audit-check.ts';

/** A leak that strikes on a random one day in thirty escapes this many cuts with a probability of 0.2%. */
const SWEEP_ROWS = 180;
/** The rows kept before the sweep, beyond the least that a fit needs. A leak is in the code, so it needs no long history. */
const EXTRA_HISTORY_ROWS = 150;
/** Inputs start this much earlier than the target, so that a delayed one has started too. */
const INPUT_MARGIN = 400 * DAY;

function trimStudy(study: Study, firstStamp: number): Study {
  const inputFrom = formatDate(firstStamp - (study.target.series.intraday ? 7 * DAY : INPUT_MARGIN));
  const inputs = Object.entries(study.inputs ?? {}).map(([name, input]) => [
    name,
    input.role === 'duty' ? input : trimSource(input, inputFrom),
  ]);
  return {
    ...study,
    target: trimSource(study.target, formatDate(firstStamp)),
    inputs: Object.fromEntries(inputs),
    news: study.news?.map((source) => ({
      ...source,
      articles: source.articles.filter(({ stamp }) => stamp >= firstStamp),
    })),
  };
}

/** The model on one fixed split, forced to use every stage that it used in `results`. */
function forceUsedStages(model: ResolvedModel, results: TaskResult[]): ResolvedModel {
  const fitted = results.filter((result) => result.model === model).flatMap((result) => result.fitted);
  const stages = [...new Set(fitted.filter(({ used }) => used).map(({ stage }) => stage.name))];
  return { ...model, settings: { ...model.settings, split: 'fixed', stages } };
}

/** The forecasts after the last row of `study`, from the fits of `outputs`; none if they cannot be made. */
async function forecastWithFits(run: Run, study: Study, outputs: TaskOutput[]): Promise<ForecastRow[]> {
  const cutRun = replaceStudy(run, study);
  const { stamps } = run.source;
  const tasks = outputs.map(({ model, fitted, fold: { horizon, training, firstPredicted, refit } }) => {
    const dated = {
      horizon,
      firstRow: stamps[training.start],
      firstPredicted: stamps[firstPredicted],
      refit: stamps[refit],
    };
    return { model, fitted, fold: restoreFold(cutRun.source, dated) };
  });
  try {
    return (await runTasks(cutRun, tasks)).flatMap(({ rows }) => rows);
  } catch (error) {
    if (isInputError(error)) return [];
    throw error;
  }
}

/**
 * Cuts the data off after each of the last rows of the test period in turn, and requires that row's forecasts
 * to stay the same. The models are fitted once, on a short history, which makes each cut cheap.
 *
 * @param results of the full run, which show the stages to use
 */
export async function sweepCuts(fullRun: Run, testRange: RowRange, results: TaskResult[]): Promise<AuditCheck> {
  // Only a program's own stage could leak at one horizon and not at another.
  const hasOwnStage = fullRun.models.some(({ stages }) => !stages.every(isSerialisable));
  const horizons = fullRun.settings.horizons.slice(0, hasOwnStage ? undefined : 1);
  const { stamps } = fullRun.source;
  const start = Math.max(testRange.start, testRange.end - SWEEP_ROWS);
  const firstStamp = stamps[Math.max(0, start - getEarliestRow(Math.max(...horizons)) - EXTRA_HISTORY_ROWS)];
  const run: Run = {
    ...replaceStudy(fullRun, trimStudy(fullRun.study, firstStamp)),
    settings: { ...fullRun.settings, horizons },
    models: fullRun.models.map((model) => forceUsedStages(model, results)),
  };
  const { issued, issuedAt, dates } = run.source;
  const firstRow = run.source.stamps.indexOf(stamps[start]);
  const range = { start: firstRow, end: firstRow + testRange.end - start };
  const shortStudy = cutStudy(run.study, issuedAt[range.end - 1]);

  const outputs: TaskOutput[] = [];
  try {
    for (const task of planTasks(run, () => range)) outputs.push(await runFold(run, task));
    const expected = Map.groupBy(
      outputs.flatMap(({ rows }) => rows),
      ({ lastDate }) => lastDate,
    );
    const check: AuditCheck = { future: 'cut off', after: '', place: 'every day', compared: 0 };
    for (let row = range.start; row < range.end && !check.change; row++) {
      const actual = await forecastWithFits(run, cutStudy(shortStudy, issuedAt[row]), outputs);
      const rows = expected.get(dates[row]) ?? [];
      Object.assign(check, {
        after: issued[row],
        compared: check.compared + rows.length,
        change: findFirstChange(rows, actual),
      });
    }
    return check;
  } finally {
    for (const { fitted } of outputs) disposeStages(fitted);
  }
}
