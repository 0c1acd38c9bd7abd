import { formatRow } from '@gold/series';
import { assignNews } from '../news/assign-news.ts';
import { restoreLocalDates } from '../news/restore-dates.ts';
import type { Study } from '../study.ts';
import type { AsOfTable } from './as-of-table.ts';
import { joinInputs, timeTarget } from './join-inputs.ts';
import { findLateIssue, skipMissedSessions } from './late-issue.ts';
import { screenInputs } from './screen-inputs.ts';
import { createSessions } from './sessions.ts';

/**
 * Joins each input to the target as of each forecast's issue time, and masks its defective rows. No target row is
 * dropped or invented.
 */
export function align(study: Study): AsOfTable {
  const target = timeTarget(study);
  const { series, exact, formatIssue } = target;
  const sessions = createSessions(study, series, target);
  const lateIssue = findLateIssue(study, sessions, Number(target.issuedAt.at(-1)));
  const issuedAt = lateIssue ? target.issuedAt.with(-1, lateIssue.instant) : target.issuedAt;
  const news = (study.news ?? []).map((source) => restoreLocalDates(source, study.target));
  return {
    stamps: series.stamps,
    prices: series.values,
    ranges: series.ranges,
    intraday: series.intraday,
    dates: Array.from(series.stamps, (_, row) => formatRow(series, row)),
    issuedAt,
    issued: Array.from(issuedAt, formatIssue),
    elapsedWeekdays: lateIssue?.weekdayCount ?? 0,
    sessions: skipMissedSessions(sessions, issuedAt.length - 1, lateIssue?.missedCount ?? 0),
    filled: new Uint8Array(issuedAt.length),
    news: assignNews(news, issuedAt, exact ? undefined : series.stamps),
    inputs: screenInputs(study, joinInputs(study, { ...target, issuedAt })),
  };
}
