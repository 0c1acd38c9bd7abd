import { DAY } from '@gold/series';
import type { AsOfTable } from '../../study/table/as-of-table.ts';
import { findInputByRole } from '../../study/table/find-input.ts';
import type { Lead } from './lead.ts';
import { listComingVariances, type StepVariances } from './step-variances.ts';

/** The most kinds of event that get a weight, since the cost of learning them grows with the square. */
const MAX_EVENT_KINDS = 16;

/** What the calendar says of the time between each forecast and its horizon. */
export interface Outlook {
  /** The variance still to come, in ordinary steps. */
  variances: Float64Array;
  /** For each kind of event, how many are still to come, divided by `variances`. */
  eventShares: Float64Array[];
  /**
   * The same for events that may have passed: those that the lead has followed since the target's price, or, if the
   * target's time of day is unknown, those of the day before.
   */
  passedEventShares: Float64Array[];
}

export function computeOutlook(source: AsOfTable, steps: StepVariances, lead: Lead, horizon: number): Outlook {
  const { sessions, stamps, issuedAt, intraday } = source;
  const rowCount = stamps.length;
  const kinds = sessions.events.kinds.slice(0, MAX_EVENT_KINDS);
  const firstListed = Math.min(...kinds.map(({ listedFrom }) => listedFrom));
  const createColumns = (): Float64Array[] => kinds.map(() => new Float64Array(rowCount));
  const isDelayed = !sessions.isTimed && !intraday;
  // The number of columns decides the rounding of a sum, so it must depend on the study and not on later rows.
  const mayHavePassed = isDelayed || findInputByRole(source.inputs, 'lead') !== undefined;
  const [eventShares, passedEventShares] = [createColumns(), mayHavePassed ? createColumns() : []];
  const variances = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    const hasLead = !Number.isNaN(lead.moves[row]);
    const next = sessions.listNext(row, horizon);
    const elapsed = hasLead && row === rowCount - 1 ? source.elapsedWeekdays : 0;
    for (const variance of listComingVariances(source, steps, row, next, elapsed)) variances[row] += variance;
    if (next[horizon - 1] + DAY < firstListed) continue;
    const countEvents = (columns: Float64Array[], from: number, to: number): void => {
      for (const { name } of sessions.events.listEvents(from, to, issuedAt[row])) {
        const kind = kinds.findIndex((candidate) => candidate.name === name);
        if (kind >= 0) columns[kind][row] += 1 / variances[row];
      }
    };
    const [from, to] = [stamps[row], next[horizon - 1]].map((stamp) => sessions.getInstant(row, stamp));
    countEvents(eventShares, hasLead ? issuedAt[row] : from, to);
    if (hasLead) countEvents(passedEventShares, from, issuedAt[row]);
    else if (isDelayed) countEvents(passedEventShares, from - DAY, to - DAY);
  }
  return { variances, eventShares, passedEventShares };
}
