import { InputError, isInputError } from '@gold/internal';
import type { RowRange } from '../../study/row-range.ts';
import { checkHistory, getEarliestRow } from '../folds.ts';
import type { Run } from '../run.ts';
import type { Task } from '../run-fold.ts';
import { planTasks } from '../run-tasks.ts';
import { findPeriodRows, type TestPeriod } from '../test-period.ts';
import { checkPathLevels, listAnchors, replaceHorizons } from './anchors.ts';
import { findHorizonEnd, getEnclosingRange, MAX_SESSION_COUNT, PERIOD_PATTERN, resolveHorizon } from './periods.ts';
import type { Questions } from './questions.ts';
import { type AveragePlan, planAverage } from './totals.ts';
import { checkTouchLevels } from './touches.ts';

/** What is forecast from one row and scored within the test period. `endRow` is the row of the last price involved. */
export interface RowPlan {
  row: number;
  horizons: { step: number; endRow: number; period?: string }[];
  averages: (AveragePlan & { label: string; startRow: number; endRow: number })[];
  anchors: number[];
}

export interface PeriodHorizon {
  period: string;
  horizon: number;
}

/** A backtest, like an audit, asks at many dates, so it takes only what is relative to each. */
export function checkRepeatedQuestions(run: Run, { datedHorizons, averages, touches, needsPaths }: Questions): void {
  if (run.protocol.lookAhead)
    throw new InputError(`protocol: ${run.protocol.name} has no calendar, so it cannot take periods, average or touch`);
  const date = datedHorizons.find((horizon) => !PERIOD_PATTERN.test(horizon));
  if (date) throw new InputError(`horizons: a backtest takes steps and periods such as 3m, not the date ${date}`);
  const fixed = averages.find(({ range }) => typeof range !== 'string');
  if (fixed) throw new InputError(`average: a backtest takes month or quarter, not ${fixed.label}`);
  if (needsPaths) checkPathLevels(run);
  checkTouchLevels(run, touches);
}

/** The last row up to `end`, or Infinity if the data ends while a session up to `end` is still to come. */
function findEndRow({ source: { stamps, sessions } }: Run, row: number, end: number): number {
  let endRow = row;
  while (stamps[endRow + 1] <= end) endRow++;
  return endRow === stamps.length - 1 && sessions.listNext(endRow, 1)[0] <= end ? Infinity : endRow;
}

/** A row from which a period has no session, or too many, is skipped. If every row is, the first error is thrown. */
function planRows(run: Run, questions: Questions, testPeriod: TestPeriod): RowPlan[] {
  checkRepeatedQuestions(run, questions);
  const { source } = run;
  const { stamps } = source;
  const { start, end } = findPeriodRows(stamps, testPeriod);
  const fixedSteps = questions.hasSteps ? run.settings.horizons : [];
  const errors = new Map<string, Error>();
  function collect<Result>(label: string, compute: () => Result): Result[] {
    try {
      return [compute()];
    } catch (error) {
      if (!isInputError(error)) throw error;
      errors.getOrInsert(label, error);
      return [];
    }
  }

  const plans: RowPlan[] = [];
  for (let row = Math.max(getEarliestRow(1), start - MAX_SESSION_COUNT); row < end - 1; row++) {
    const periods = questions.datedHorizons.flatMap((period) =>
      collect(period, () => ({
        period,
        step: resolveHorizon(source, row, period),
        endRow: findEndRow(run, row, findHorizonEnd(source, row, period)),
      })),
    );
    const all: RowPlan['horizons'] = [...fixedSteps.map((step) => ({ step, endRow: row + step })), ...periods];
    const horizons = all.filter(
      ({ step, endRow }) => endRow >= Math.max(start, row + 1) && endRow < end && row >= getEarliestRow(step),
    );
    const averages = questions.averages.flatMap(({ label, range: unit }) => {
      const range = typeof unit === 'string' ? getEnclosingRange(stamps[row + 1], unit) : unit;
      if (row + 1 < start || stamps[row] >= range.start) return [];
      const endRow = findEndRow(run, row, range.end);
      if (endRow >= end) return [];
      return collect(label, () => ({
        ...planAverage(source, row, { label, range }),
        label,
        startRow: row + 1,
        endRow,
      }));
    });
    const hasPaths = averages.length > 0 || (questions.touches.length > 0 && horizons.length > 0);
    const anchors = hasPaths
      ? listAnchors(
          run,
          row,
          all.map(({ step }) => step),
          averages.map(({ weights }) => weights.length),
        )
      : horizons.map(({ step }) => step);
    if (anchors.length > 0) plans.push({ row, horizons, averages, anchors });
  }

  const planned = new Set(
    plans.flatMap(({ horizons, averages }) => [
      ...horizons.map(({ period }) => period),
      ...averages.map(({ label }) => label),
    ]),
  );
  const missing = [...questions.datedHorizons, ...questions.averages.map(({ label }) => label)].find(
    (label) => !planned.has(label),
  );
  if (missing)
    throw (
      errors.get(missing) ?? new InputError(`the test period has no whole "${missing}" with enough history before it`)
    );
  return plans;
}

/**
 * The run with a horizon for each period, and what to forecast from each row. A period's horizon is its most frequent
 * number of steps, or the next number that no other horizon has.
 */
export function planBacktest(
  run: Run,
  questions: Questions,
  testPeriod: TestPeriod,
): { run: Run; plans: RowPlan[]; periods: PeriodHorizon[] } {
  if (!questions.needsPaths && questions.datedHorizons.length === 0) return { run, plans: [], periods: [] };
  checkHistory(run, Math.max(...run.settings.horizons));
  const plans = planRows(run, questions, testPeriod);
  const horizons = questions.hasSteps ? [...run.settings.horizons] : [];
  const periods = questions.datedHorizons.map((period) => {
    const entries = plans.flatMap((plan) => plan.horizons.filter((horizon) => horizon.period === period));
    let [[{ step }]] = [...Map.groupBy(entries, (entry) => entry.step).values()].sort((a, b) => b.length - a.length);
    while (horizons.includes(step)) step++;
    horizons.push(step);
    return { period, horizon: step };
  });
  return { run: replaceHorizons(run, horizons), plans, periods };
}

/** The tasks for the anchors that the backtest's own tasks, over `getCoveredRange` at each horizon, do not provide. */
export function planAnchorTasks(run: Run, plans: RowPlan[], getCoveredRange: (horizon: number) => RowRange): Task[] {
  const covered = new Map(run.settings.horizons.map((horizon) => [horizon, getCoveredRange(horizon)]));
  const contains = (range: RowRange | undefined, row: number): boolean =>
    !!range && range.start <= row && row < range.end;
  const missingRows = new Map<number, number[]>();
  for (const { row, anchors } of plans)
    for (const step of anchors) if (!contains(covered.get(step), row)) missingRows.getOrInsert(step, []).push(row);
  const getRows = (step: number): number[] => missingRows.get(step) ?? [];
  const getRange = (step: number): RowRange => ({ start: getRows(step)[0], end: Number(getRows(step).at(-1)) + 1 });
  return planTasks(replaceHorizons(run, missingRows.keys()), getRange).filter(({ fold }) =>
    getRows(fold.horizon).some((row) => contains(fold.testRange, row)),
  );
}
