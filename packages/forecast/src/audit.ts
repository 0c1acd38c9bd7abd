import { withMemoization } from '@gold/jobs';
import type { BacktestOptions } from './backtest.ts';
import type { AuditCheck } from './evaluate/audit/audit-check.ts';
import { checkInputs, type InputCheck } from './evaluate/audit/check-inputs.ts';
import { planCuts } from './evaluate/audit/cuts.ts';
import { DEFAULT_PATH_QUESTIONS } from './evaluate/audit/path-answers.ts';
import { rerunFold } from './evaluate/audit/rerun-folds.ts';
import { sweepCuts } from './evaluate/audit/sweep-cuts.ts';
import { checkHistory, getEarliestRow, listCalendarRefits } from './evaluate/folds.ts';
import { checkRepeatedQuestions } from './evaluate/paths/plan-backtest.ts';
import { PATH_OPTION_NAMES, parseQuestions } from './evaluate/paths/questions.ts';
import { checkRunOptions, createProvenance, type Provenance, prepareRun, replaceStudy } from './evaluate/run.ts';
import type { TaskResult } from './evaluate/run-fold.ts';
import { coversTails } from './evaluate/scores/risk.ts';
import { type StageUsage, summariseStages } from './evaluate/summarise-fits.ts';
import { findTestRows, resolveTestPeriod } from './evaluate/test-period.ts';
import { createInlineExecutor } from './jobs/run-job.ts';
import { CAUSAL } from './study/protocols/causal.ts';
import type { Study } from './study/study.ts';

/** A label or a calibration can be right one step ahead and leak further out, so this horizon is audited too. */
const LONG_HORIZON = 5;

export interface Audit extends Provenance {
  passed: boolean;
  checks: AuditCheck[];
  inputs: InputCheck[];
  /** The stages that the audited forecasts used. A stage that its check left out was not tested. */
  stages: StageUsage[];
}

/**
 * Tests for look-ahead by experiment. At several moments in the test period it alters all that was not yet known, and
 * also cuts it off, and runs the whole pipeline again; then it cuts the data off on each of the last days. Every earlier
 * forecast must stay the same, bit for bit, and so must the averages and touches at each cut. It also tests whether an input foretells more than its timing allows.
 */
export async function audit(study: Study, options: BacktestOptions = {}): Promise<Audit> {
  checkRunOptions('audit', options, ['from', 'to', 'details', ...PATH_OPTION_NAMES]);
  const hasQuestions = (options.average ?? options.touch) !== undefined;
  const { questions, runOptions } = parseQuestions(hasQuestions ? options : { ...DEFAULT_PATH_QUESTIONS, ...options });
  const hasLongHistory = study.target.series.values.length > getEarliestRow(LONG_HORIZON) + LONG_HORIZON;
  const horizons = (questions.hasSteps ? runOptions.horizons : undefined) ?? [
    ...(study.horizons ?? [1]),
    ...(hasLongHistory ? [LONG_HORIZON] : []),
  ];
  const period = resolveTestPeriod(study, options);
  // A job whose content a rerun leaves unchanged has the same result.
  const executor = withMemoization(options.executor ?? createInlineExecutor());
  const run = prepareRun(study, { ...runOptions, horizons, executor, onProgress: undefined }, period);
  if (hasQuestions || questions.datedHorizons.length > 0) checkRepeatedQuestions(run, questions);
  const canBuildPaths = !run.protocol.lookAhead && coversTails(run.settings.quantiles);
  const maxHorizon = Math.max(...run.settings.horizons);
  checkHistory(run, maxHorizon);

  // The cuts follow the true clock, whichever protocol is tested.
  const causalRun = run.protocol === CAUSAL ? run : replaceStudy({ ...run, protocol: CAUSAL }, run.study);
  const clock = causalRun.source;
  const testRange = findTestRows(clock, period, maxHorizon);
  const refits =
    run.settings.split === 'fixed' ? [testRange.start] : listCalendarRefits(clock.stamps, getEarliestRow(maxHorizon));
  const plan = planCuts(clock, refits, testRange, run.settings.seed);
  const total = plan.reduce((sum, { cuts }) => sum + 1 + 2 * cuts.length, 1);
  let done = 0;
  const reportProgress = (): void => options.onProgress?.({ stage: 'Auditing', done: done++, total });

  const [checks, results]: [AuditCheck[], TaskResult[]] = [[], []];
  const hasChanged = (): boolean => checks.some(({ change }) => change);
  for (const fold of plan) {
    if (hasChanged()) break;
    const rerun = await rerunFold(run, clock, fold, reportProgress, canBuildPaths ? questions : undefined);
    checks.push(...rerun.checks);
    results.push(...rerun.results);
  }
  if (!hasChanged()) {
    reportProgress();
    const [start, last] = [testRange.start, testRange.end - 1].map((row) =>
      run.source.stamps.indexOf(clock.stamps[row]),
    );
    checks.push(await sweepCuts(run, { start, end: last + 1 }, results));
    reportProgress();
  }
  const inputs = await checkInputs(causalRun, testRange);
  const passed = !hasChanged() && !inputs.some(({ failure }) => failure);
  return { ...createProvenance(run), passed, checks, inputs, stages: summariseStages(results) };
}
