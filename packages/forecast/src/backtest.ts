import { InputError } from '@gold/internal';
import { type Comparison, compareModels } from '@gold/metrics';
import { createDiagnostic } from './diagnostics/create-diagnostic.ts';
import { type Details, forecastNext, gatherDetails, measureAttention } from './evaluate/details/details.ts';
import { diagnoseData } from './evaluate/diagnose-data.ts';
import { checkHistory, type Fold, getEarliestRow } from './evaluate/folds.ts';
import type { ForecastRow } from './evaluate/forecast-row.ts';
import { type Importance, measureImportance, withholdEach } from './evaluate/importance.ts';
import { createForecastLookup } from './evaluate/paths/anchors.ts';
import { answerBacktest, listPeriodRows, type PathBacktest } from './evaluate/paths/answer-backtest.ts';
import { planAnchorTasks, planBacktest } from './evaluate/paths/plan-backtest.ts';
import {
  type DatedRunOptions,
  PATH_OPTION_NAMES,
  type PathOptions,
  parseQuestions,
} from './evaluate/paths/questions.ts';
import { checkRunOptions, createProvenance, type Provenance, prepareRun } from './evaluate/run.ts';
import { planTasks, runTasks } from './evaluate/run-tasks.ts';
import type { ScoredRow } from './evaluate/scores/losses.ts';
import { type Score, scoreModels } from './evaluate/scores/scores.ts';
import { createVerdict, type Verdict } from './evaluate/scores/verdict.ts';
import { diagnoseFits, diagnoseSparseTails, type StageUsage, summariseStages } from './evaluate/summarise-fits.ts';
import { findPeriodRows, findTestRows, resolveTestPeriod, type TestPeriod } from './evaluate/test-period.ts';
import type { RowRange } from './study/row-range.ts';
import type { Study } from './study/study.ts';

export interface BacktestOptions extends DatedRunOptions, PathOptions, TestPeriod {
  /** Whether to gather the result's `details`, which can cost one more fit of the first model. Default: true. */
  details?: boolean;
}

export interface Backtest extends Provenance, PathBacktest {
  /** The first and last day forecast. */
  from: string;
  to: string;
  /** The horizon under which each period is listed in `scores`, `verdicts` and `forecasts`. */
  periods?: { period: string; horizon: number }[];
  scores: Score[];
  /** One for each horizon. */
  verdicts: Verdict[];
  /** With variants: every pair of models tested, and their model confidence set. */
  comparison?: Comparison;
  stages: StageUsage[];
  /** What each input and each optional stage was worth to the first model. */
  importance: Importance[];
  /** By model, horizon and date. */
  forecasts: ScoredRow[];
  details?: Details;
}

/** Forecasts every day of the test period as it would have been forecast then, and scores the models. */
export async function backtest(study: Study, options: BacktestOptions = {}): Promise<Backtest> {
  checkRunOptions('backtest', options, ['from', 'to', 'details', ...PATH_OPTION_NAMES]);
  const { details: hasDetails = true } = options;
  const period = resolveTestPeriod(study, options);
  const { questions, runOptions } = parseQuestions(options);
  const { run, plans, periods } = planBacktest(prepareRun(study, runOptions, period), questions, period);
  const findPeriod = (horizon: number): string | undefined =>
    periods.find((entry) => entry.horizon === horizon)?.period;
  const { horizons, quantiles, transform, seed, variants = {} } = run.settings;
  const hasVariants = run.models.length > 1 && run.models.some(({ name }) => Object.hasOwn(variants, name));
  checkHistory(run, Math.max(...horizons));
  const testRange = findTestRows(run.source, period, horizons[0]);
  const getTestRange = (horizon: number): RowRange => findTestRows(run.source, period, horizon);
  const tasks = planTasks(run, getTestRange);

  // A defect that lasts to the target's last row has cut it off, and leaves no price to forecast from.
  const { stamps } = study.target.series;
  const lastValidStamp = Number(run.study.target.series.stamps.at(-1));
  const canForecast = hasDetails && !run.protocol.lookAhead && lastValidStamp === stamps.at(-1);
  const inspections = new Map<Fold, { withheld: [string, ForecastRow[]][]; attention: Float64Array[] }>();
  const [results, next, anchorResults] = await Promise.all([
    runTasks(run, tasks, async (output) => {
      if (output.model !== run.models[0]) return;
      const attention = hasDetails ? await measureAttention(output) : [];
      inspections.set(output.fold, { withheld: await withholdEach(run, output), attention });
    }),
    canForecast ? forecastNext(run) : undefined,
    runTasks(run, planAnchorTasks(run, plans, getTestRange)),
  ]);
  const findForecast = createForecastLookup([...results, ...anchorResults]);
  const forecasts = run.models.flatMap((model) =>
    horizons.flatMap((horizon) => {
      const label = findPeriod(horizon);
      if (label) return listPeriodRows(run, plans, findForecast, { model: model.name, period: label, horizon });
      const own = results.filter((result) => result.model === model && result.fold.horizon === horizon);
      return own.flatMap(({ rows }) => rows) as ScoredRow[];
    }),
  );
  if (forecasts.length === 0) throw new InputError('there is no trading day in the test period');

  const [from, to] = [forecasts[0].date, forecasts[forecasts.length - 1].date];
  const startsLate = period.from && period.from < from && testRange.start === getEarliestRow(horizons[0]);
  const endsEarly = stamps[findPeriodRows(stamps, period).end - 1] > lastValidStamp;
  const firstResults = results.filter(({ model }) => model === run.models[0]);
  const listInspections = (horizon?: number) =>
    firstResults.flatMap(({ fold }) => (horizon && fold.horizon !== horizon ? [] : (inspections.get(fold) ?? [])));
  const scored = horizons.map((horizon) =>
    scoreModels(
      forecasts.filter((row) => row.horizon === horizon),
      run,
    ),
  );
  const attention = listInspections().map((inspection) => inspection.attention);
  return {
    ...createProvenance(run, [
      ...(endsEarly ? [createDiagnostic('incomplete-test', { to })] : []),
      ...diagnoseData(run, testRange),
      ...diagnoseSparseTails(
        quantiles,
        tasks.map(({ fold }) => fold),
      ),
      ...diagnoseFits(results),
      ...(startsLate ? [createDiagnostic('late-test-start', { from })] : []),
      ...periods.map((entry) => createDiagnostic('period-horizon', entry)),
      ...(questions.touches.length > 0 ? [createDiagnostic('touch-observations', {})] : []),
    ]),
    from,
    to,
    ...(periods.length > 0 && { periods }),
    scores: scored.flat().map(({ score }) => score),
    verdicts: scored.map(createVerdict),
    comparison: hasVariants
      ? compareModels(
          forecasts.map((row) => ({ ...row, horizon: findPeriod(row.horizon) ?? row.horizon })),
          { levels: quantiles, transform, seed },
        )
      : undefined,
    stages: summariseStages(results),
    importance: scored.flatMap(([first]) =>
      findPeriod(first.score.horizon)
        ? []
        : measureImportance(
            first,
            listInspections(first.score.horizon).map(({ withheld }) => withheld),
            run,
          ),
    ),
    forecasts,
    ...(questions.needsPaths && answerBacktest(run, questions, plans, findForecast, periods)),
    details: hasDetails ? { next, ...(await gatherDetails(run, testRange, firstResults, attention)) } : undefined,
  };
}
