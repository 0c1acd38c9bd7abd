import type { Study } from '../../study/study.ts';
import type { AsOfTable } from '../../study/table/as-of-table.ts';
import { cutStudy } from '../../study/table/cut-study.ts';
import type { ForecastRow } from '../forecast-row.ts';
import type { Questions } from '../paths/questions.ts';
import { type Run, replaceStudy } from '../run.ts';
import type { TaskResult } from '../run-fold.ts';
import { planTasks, runTasks } from '../run-tasks.ts';
import { alterStudy } from './alter-study.ts';
import { type AuditCheck, findFirstChange } from './audit-check.ts';
import type { FoldCuts } from './cuts.ts';
import { listPathAnswers } from './path-answers.ts';

/** Fits anew, and makes the forecasts whose last price is stamped from `first` to `last`. */
function forecastBetween(run: Run, first: number, last: number): Promise<TaskResult[]> {
  const { stamps } = run.source;
  const testRange = {
    start: stamps.findIndex((stamp) => stamp >= first),
    end: stamps.findLastIndex((stamp) => stamp <= last) + 1,
  };
  return runTasks(
    run,
    planTasks(run, () => testRange),
  );
}

/**
 * Runs one fold as it is, and then whole again with the future after each cut altered and cut off. It stops at the
 * first check that fails.
 *
 * @param clock the causal table, which says what was known when
 * @param questions the averages and touches to compare at each cut, if any
 */
export async function rerunFold(
  run: Run,
  clock: AsOfTable,
  { rows, cuts }: FoldCuts,
  onRerun: () => void,
  questions?: Questions,
): Promise<{ results: TaskResult[]; checks: AuditCheck[] }> {
  const rerun = (variant: Run): Promise<TaskResult[]> => {
    onRerun();
    return forecastBetween(variant, clock.stamps[rows.start], clock.stamps[rows.end - 1]);
  };
  const results = await rerun(run);
  const checks: AuditCheck[] = [];
  for (const { row, place } of cuts) {
    const [instant, after] = [clock.issuedAt[row], clock.issued[row]];
    const expected = results.flatMap((result) => result.rows).filter(({ issued }) => issued <= after);
    const listAnswers = (variant: Run, own: TaskResult[]): ForecastRow[] =>
      questions ? listPathAnswers(variant, questions, own, clock.stamps[row]) : [];
    const expectedAnswers = listAnswers(run, results);
    const variants: [AuditCheck['future'], Study][] = [
      ['altered', alterStudy(run.study, instant, run.settings.seed)],
      ['cut off', cutStudy(run.study, instant)],
    ];
    for (const [future, study] of variants) {
      const variant = replaceStudy(run, study);
      const repeated = await rerun(variant);
      const change =
        findFirstChange(
          expected,
          repeated.flatMap((result) => result.rows),
        ) ?? findFirstChange(expectedAnswers, listAnswers(variant, repeated));
      checks.push({ future, after, place, compared: expected.length, comparedAnswers: expectedAnswers.length, change });
      if (change) return { results, checks };
    }
  }
  return { results, checks };
}
