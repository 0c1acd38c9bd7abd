import { asOf, DAY, type Schedule, type Series, startOfDay } from '@gold/series';
import type { Mask } from '../../diagnostics/diagnostic.ts';
import type { Input, Study } from '../study.ts';
import type { AlignedInput } from './as-of-table.ts';
import { computeIssueTimes, getInputSchedule, getTargetSchedule } from './timing.ts';

/** An input is stale when its next row is three periods overdue, and at the earliest after a week's holiday. */
function computeMaxAge(period: number): number {
  return Math.max(4 * period, 7 * DAY);
}

/** The target's schedule, with the issue time of the forecast after each of its rows. */
export interface TimedTarget extends Schedule, ReturnType<typeof computeIssueTimes> {
  series: Series;
}

/** A bar counts as current at the target's close if it ended at most this many of its periods before. */
const MAX_BAR_AGE = 3;

/** The lead's price at each of the target's closes, between the bars around it if both were known at the issue time. */
function interpolateAtCloses(
  { values }: Series,
  { observed, periods }: Schedule,
  knownRows: Int32Array,
  closes: Float64Array,
): Float64Array {
  return Float64Array.from(asOf(observed, closes), (row, t) => {
    const age = closes[t] - observed[row];
    if (row >= knownRows[t] || !(age <= MAX_BAR_AGE * periods[row])) return Number.NaN;
    return values[row] + (age / (observed[row + 1] - observed[row])) * (values[row + 1] - values[row]);
  });
}

function joinInput(name: string, input: Input, target: TimedTarget): AlignedInput {
  const { series, role } = input;
  const schedule = getInputSchedule(input);
  const { known, observed, periods, guessed, exact } = schedule;
  const rows = asOf(known, target.issuedAt);
  if (!target.exact) {
    // The target's price may have been set at any time of its day, so the rest of that day may be the future.
    const earlier = asOf(
      series.stamps,
      target.series.stamps.map((stamp) => startOfDay(stamp) - 1),
    );
    rows.set(rows.map((row, t) => Math.min(row, earlier[t])));
  }

  // Delays are left out of this comparison: yesterday's close is no newer for being published today.
  const isNewer = (row: number, t: number): boolean =>
    exact ? observed[row] > target.observed[t] : series.stamps[row] >= target.series.stamps[t];
  const masks = Array.from(rows, (row, t): Mask | undefined => {
    if (row < (role === 'duty' ? 0 : guessed)) return 'not yet started';
    const now = target.exact ? target.issuedAt[t] : target.observed[t];
    if (role !== 'duty' && now - known[row] > computeMaxAge(periods[row])) return 'stale';
    return role === 'lead' && !isNewer(row, t) ? 'no newer than the target' : undefined;
  });
  const selectRows = (source: Float64Array): Float64Array =>
    Float64Array.from(rows, (row, t) => (masks[t] ? Number.NaN : source[row]));
  const isIntradayLead = role === 'lead' && series.intraday && exact && target.exact;
  const valuesAtClose = isIntradayLead ? interpolateAtCloses(series, schedule, rows, target.observed) : undefined;
  return {
    name,
    role,
    valuesAtClose,
    values: selectRows(series.values),
    ranges: selectRows(series.ranges),
    rows,
    masks,
  };
}

export function timeTarget(study: Study): TimedTarget {
  const timing = getTargetSchedule(study.target);
  return { ...timing, ...computeIssueTimes(study, timing), series: study.target.series };
}

/** Each input's latest row as of each forecast's issue time, before its values are checked. */
export function joinInputs(study: Study, target: TimedTarget = timeTarget(study)): AlignedInput[] {
  return Object.entries(study.inputs ?? {}).map(([name, input]) => joinInput(name, input, target));
}
